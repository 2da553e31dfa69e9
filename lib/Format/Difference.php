<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Palette;
use Cowtrace\Console\Printable;
use Cowtrace\Console\Quantity;
use Cowtrace\Console\Style;
use Cowtrace\Report\Comparison;
use Cowtrace\Report\Direction;
use Cowtrace\Report\SiteList;

/** All that differs between two reports, as text: copies, derived values, the peak and its retainers. */
final class Difference
{
    /**
     * @param array<string, mixed> $before
     * @param array<string, mixed> $after
     */
    public function __construct(
        private readonly array $before,
        private readonly array $after,
        private readonly int $top,
        private readonly Palette $palette
    ) {
    }

    public function render(): string
    {
        $comparisons = [new Comparison($this->before, $this->after)];
        $derived = $this->measured(SiteList::Derived->total(...));
        $peaks = $this->measured(static fn (array $report): ?int => $report['run']['peak_bytes'] ?? null);
        $retainers = $this->measured(static fn (array $report): mixed => $report['memory']['retainers'] ?? null);

        $headline = 'cowtrace: ' . self::costs(...$this->measured(SiteList::Copies->total(...)));
        $lines = [];
        if (count($derived) === 2) {
            $comparisons[] = new Comparison($this->before, $this->after, SiteList::Derived);
            if ($derived[0]['count'] > 0 || $derived[1]['count'] > 0) {
                $lines[] = 'Derived values: ' . self::costs(...$derived);
            }
        }
        if (count($peaks) === 2 && abs($peaks[1] - $peaks[0]) < MemoryChanges::NOISE_BYTES) {
            $headline .= '; the peak stayed at ' . Quantity::size($peaks[1]);
        } elseif (count($peaks) === 2) {
            $lines[] = 'Peak: ' . self::change(array_map(Quantity::size(...), $peaks), $peaks[1] - $peaks[0]);
        }
        $parts = ['derived values' => $derived, 'the peak' => $peaks, 'retainers' => $retainers];
        $inOne = array_keys(array_map(count(...), $parts), 1, true);
        if ($inOne !== []) {
            $lines[] = 'Not measured in one of the runs, so not compared: ' . implode(', ', $inOne) . '.';
        }

        $text = $this->palette->paint(Style::Bold, $headline) . "\n";
        foreach ([...$lines, ...$comparisons[0]->caveats()] as $line) {
            $text .= Printable::line($line) . "\n";
        }
        if (count($retainers) === 2) {
            $text .= $this->retainers($retainers[0], $retainers[1]);
        }
        return $text . $this->sites($comparisons);
    }

    /**
     * A leak may lie below the peak, so the last heaps are compared too.
     *
     * @param list<array<string, mixed>> $before
     * @param list<array<string, mixed>> $after
     */
    private function retainers(array $before, array $after): string
    {
        $changes = new MemoryChanges($this->top, $this->palette);
        $last = $this->measured(static fn (array $report): mixed => $report['memory']['last']['retainers'] ?? null);
        return $changes->retainers($before, $after)
            . (count($last) === 2 && $last !== [$before, $after]
                ? $changes->retainers($last[0], $last[1], heading: 'Retainers that grew, at the end of each run:')
                : '');
    }

    /** @param list<Comparison> $comparisons */
    private function sites(array $comparisons): string
    {
        $text = '';
        $unchanged = [];
        foreach ($comparisons as $comparison) {
            $changes = new Changes($comparison, $this->top, $this->palette);
            $text .= $changes->growth() . $changes->decline();
            $count = count($comparison->changes(Direction::Unchanged));
            if ($count > 0) {
                $unchanged[] = Quantity::of($count, $comparison->list === SiteList::Derived ? 'derived site' : 'site');
            }
        }
        return ($text ?: "\nNo site changed.\n")
            . ($unchanged === [] ? '' : "\nUnchanged: " . implode(' and ', $unchanged) . ".\n");
    }

    /**
     * @template T
     * @param callable(array<string, mixed>): ?T $part
     * @return list<T> that part of each report that has it
     */
    private function measured(callable $part): array
    {
        $parts = [$part($this->before), $part($this->after)];
        return array_values(array_filter($parts, static fn (mixed $value): bool => $value !== null));
    }

    /**
     * @param array{count: int, bytes: int} $before
     * @param array{count: int, bytes: int} $after
     */
    private static function costs(array $before, array $after): string
    {
        return self::change([Quantity::cost($before), Quantity::cost($after)], $after['bytes'] - $before['bytes']);
    }

    /** @param list<string> $figures */
    private static function change(array $figures, int $bytes): string
    {
        return "$figures[0] before, $figures[1] after (" . Quantity::change($bytes) . ')';
    }
}
