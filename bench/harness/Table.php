<?php

declare(strict_types=1);

namespace Cowtrace\Bench;

/** A Markdown table under a heading: names in the first column, figures in the others. */
final class Table
{
    /** @var list<list<string>> */
    private array $rows;

    /** @param list<string> $columns */
    public function __construct(private readonly string $heading, array $columns)
    {
        $this->rows = [$columns, ['---', ...array_fill(1, count($columns) - 1, '---:')]];
    }

    public function add(string ...$cells): void
    {
        $this->rows[] = $cells;
    }

    public function __toString(): string
    {
        $lines = array_map(static fn (array $cells): string => '| ' . implode(' | ', $cells) . " |\n", $this->rows);

        return "## $this->heading\n\n" . implode($lines) . "\n";
    }
}
