<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Palette;
use Cowtrace\Console\Printable;
use Cowtrace\Console\Quantity;
use Cowtrace\Console\Style;
use Cowtrace\Report\Change;
use Cowtrace\Report\Comparison;
use Cowtrace\Report\Direction;
use Cowtrace\Report\Names;
use Cowtrace\Report\Paths;
use Cowtrace\Report\SiteList;
use Cowtrace\Report\Source;

/** The sites that changed in a comparison, as text. */
final class Changes
{
    private readonly Source $source;

    public function __construct(
        private readonly Comparison $comparison,
        private readonly int $top,
        private readonly Palette $palette
    ) {
        $this->source = new Source($comparison->after);
    }

    public function growth(): string
    {
        return $this->sections(Style::Red, Direction::Grew, Direction::Came);
    }

    public function decline(): string
    {
        return $this->sections(Style::Green, Direction::Shrank, Direction::Went);
    }

    private function sections(Style $style, Direction ...$directions): string
    {
        $text = '';
        $which = $this->comparison->list === SiteList::Derived ? ' (derived)' : '';
        foreach ($directions as $direction) {
            $changes = $this->comparison->changes($direction);
            if ($changes !== []) {
                $text .= "\n" . $this->palette->paint(Style::Bold, "$direction->name$which:") . "\n";
            }
            foreach (array_slice($changes, 0, $this->top) as $change) {
                $text .= '  ' . $this->palette->paint($style, Quantity::change($change->bytes())) . '  '
                    . implode("\n    ", array_map(Printable::line(...), $this->lines($change))) . "\n";
            }
            if (count($changes) > $this->top) {
                $text .= '  and ' . Quantity::of(count($changes) - $this->top, 'more site') . "; --top shows more\n";
            }
        }
        return $text;
    }

    /** @return list<string> */
    private function lines(Change $change): array
    {
        $site = $change->after ?? $change->before;
        $report = $change->after === null ? $this->comparison->before : $this->comparison->after;
        $costs = array_map(Quantity::cost(...), array_filter([$change->before, $change->after]));
        // The line of a site that went has probably been edited since.
        $code = $change->after === null ? null : $this->source->line($site['file'], $site['line']);
        $lines = [
            implode(' -> ', $costs),
            Paths::place($site, $report['run']['root']) . '  ' . Names::function($site) . '  '
                . (trim($code ?? '') ?: Names::operation($site)),
        ];
        return $change->bytes() > 0 && $site['advice'] ? [...$lines, $site['advice']] : $lines;
    }
}
