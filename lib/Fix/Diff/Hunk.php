<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Diff;

use Cowtrace\Fix\Edit;

/** One hunk of a unified diff. Line ends do not count, since editors and git change those of a diff. */
final class Hunk
{
    /**
     * @param int $index where it says that its first old line is, from 0
     * @param list<array{string, string}> $rows each line's mark, and its text with its end if it has one
     */
    public function __construct(public readonly int $index, private readonly array $rows)
    {
    }

    /**
     * Where its old lines are: at its own place, or else the nearest.
     *
     * @param list<string> $lines
     */
    public function find(array $lines, int $earliest): ?int
    {
        $bare = static fn (string $line): string => rtrim(str_replace("\xEF\xBB\xBF", '', $line));
        $isOld = static fn (array $row): bool => $row[0] !== '+';
        $wanted = array_map($bare, array_column(array_filter($this->rows, $isOld), 1));
        $lines = array_map($bare, $lines);
        $places = array_filter(
            $wanted === [] ? [min($this->index, count($lines))] : array_keys($lines, $wanted[0], true),
            static fn (int $at): bool => $at >= $earliest && array_slice($lines, $at, count($wanted)) === $wanted,
        );
        usort($places, fn (int $one, int $other): int => abs($one - $this->index) <=> abs($other - $this->index));
        return $places[0] ?? null;
    }

    public function oldLength(): int
    {
        return count(array_diff(array_column($this->rows, 0), ['+']));
    }

    /**
     * @param list<string> $lines
     * @return list<Edit> for the text of those lines, with the hunk at $index
     */
    public function edits(array $lines, int $index): array
    {
        $offset = strlen(implode('', array_slice($lines, 0, $index)));
        $lineEnd = str_ends_with($lines[$index] ?? $lines[0] ?? '', "\r\n") ? "\r\n" : "\n";
        $edits = [];
        $open = null;
        foreach ([...$this->rows, [' ', '']] as [$mark, $text]) {
            $length = $mark === '+' ? 0 : strlen($lines[$index++] ?? '');
            $added = $mark === '+' ? (string) preg_replace('/\r*\n$/D', $lineEnd, $text) : '';
            if ($mark !== ' ') {
                $open = new Edit($open->start ?? $offset, $offset + $length, $open?->text . $added);
            } elseif ($open !== null) {
                [$edits[], $open] = [$open, null];
            }
            $offset += $length;
        }
        return $edits;
    }
}
