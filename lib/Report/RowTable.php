<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** The loops or the functions of many reports, added up. */
final class RowTable implements \Countable
{
    /** @var array<string, array<string, mixed>> */
    private array $rows = [];
    private bool $shortened = false;

    /**
     * @param list<string> $identity the keys that make two rows the same
     * @param non-empty-list<string> $counts the keys to add up; the first says which rows are the largest
     */
    public function __construct(private readonly array $identity, private readonly array $counts)
    {
    }

    /** @param list<array<string, mixed>> $rows */
    public function add(array $rows): void
    {
        foreach ($rows as $row) {
            $key = Key::of($row, $this->identity);
            $this->rows[$key] = isset($this->rows[$key]) ? Sum::of($this->rows[$key], $row, $this->counts) : $row;
        }
    }

    public function count(): int
    {
        return count($this->rows);
    }

    /** Drops all but the largest rows. */
    public function keep(int $most): void
    {
        if (count($this->rows) > $most) {
            uasort($this->rows, fn (array $a, array $b): int => $b[$this->counts[0]] <=> $a[$this->counts[0]]);
            $this->rows = array_slice($this->rows, 0, $most);
            $this->shortened = true;
        }
    }

    public function wasShortened(): bool
    {
        return $this->shortened;
    }

    /** @return list<array<string, mixed>> */
    public function rows(): array
    {
        ksort($this->rows, SORT_NATURAL);
        return array_values($this->rows);
    }
}
