<?php

declare(strict_types=1);

namespace Cowtrace\Page;

/**
 * The user's own lines that lead to what a library did, as the extension finds them.
 *
 * @phpstan-import-type Place from Shapes
 * @phpstan-import-type Report from Shapes
 * @phpstan-type Found array{library: bool, lines: list<array{frame: int, share: float}>, cut_share: float}
 */
final class OwnLines
{
    /** @param Report $report */
    public function __construct(private readonly array $report, private readonly Files $files)
    {
    }

    /**
     * @param list<Place> $rows
     * @return list<?array<string, mixed>> null for a row that is not in a library, or that no stack leads to
     */
    public function of(array $rows): array
    {
        /** @var list<Found> $found */
        $found = cowtrace_own_code($this->report, $rows);
        return array_map(fn (array $row): ?array => $row['lines'] === [] && $row['cut_share'] <= 0 ? null : [
            'lines' => array_map(fn (array $line): array => [
                'place' => $this->files->place($this->report['frames'][$line['frame']], 0),
                'share' => cowtrace_format('share', $line['share']),
            ], $row['lines']),
            'cut' => $row['cut_share'] > 0 ? cowtrace_format('share', $row['cut_share']) : null,
        ], $found);
    }

    /** @return list<array<string, mixed>> the same for each line that allocated, with its `place` */
    public function ofMemory(): array
    {
        $places = [];
        foreach ($this->report['memory']['lines'] ?? [] as $line) {
            $places["{$line['file']}:{$line['line']}"] = ['file' => $line['file'], 'line' => $line['line']];
        }
        $places = array_values($places);
        $rows = [];
        foreach (array_filter($this->of($places)) as $index => $own) {
            $rows[] = ['place' => $this->files->place($places[$index])] + $own;
        }
        return $rows;
    }
}
