<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Palette;
use Cowtrace\Console\Printable;
use Cowtrace\Console\Quantity;
use Cowtrace\Console\Style;
use Cowtrace\Report\Key;
use Cowtrace\Report\Names;
use Cowtrace\Report\Paths;
use Cowtrace\Report\Source;

/** A run's steps as text: each statement, the copies that it made, and its variables afterwards. */
final class Explanation implements Format
{
    private const INDENT = '        ';
    private const LEGEND = <<<'TEXT'
        A write to a value copies it while its refcount is above 1.
        & marks a reference. Variables that are one reference add only 1 to the refcount.
        An immutable value, such as a literal, has no refcount, and any write copies it.

        TEXT;
    private const OBJECT_LEGEND = <<<'TEXT'
        An object is never copied by a write: all its holders see the change. It is freed at refcount 0.

        TEXT;

    private Source $source;

    public function __construct(private readonly int $repeats, private readonly Palette $palette)
    {
    }

    public function render(array $report): string
    {
        $this->source = new Source($report);
        $text = '';
        $runs = [];
        $scope = null;
        $hidden = ['steps' => 0, 'copies' => 0];
        foreach (self::steps($report) as [$step, $events]) {
            // A line that starts to copy late in a loop is shown afresh.
            $key = "{$step['file']}:{$step['line']} " . implode(',', array_unique(array_column($events, 'site')));
            $runs[$key] = ($runs[$key] ?? 0) + 1;
            if ($runs[$key] > $this->repeats) {
                $hidden = ['steps' => $hidden['steps'] + 1, 'copies' => $hidden['copies'] + count($events)];
                continue;
            }
            $text .= $this->gap($hidden);
            $hidden = ['steps' => 0, 'copies' => 0];
            $heading = Names::function($step) . ' in ' . Paths::relative($step['file'], $report['run']['root']);
            if ($heading !== $scope) {
                $text .= "\n" . $this->line(Style::Cyan, $scope = $heading);
            }
            $text .= $this->statement($step, $events, $report);
        }
        return $text . $this->gap($hidden) . "\n" . $this->closing($report);
    }

    /**
     * Each step with the copies made in it. Steps on one line that copy nothing are shown as one:
     * PHP makes three of unset($a, $b, $c).
     *
     * @param array<string, mixed> $report
     * @return \Generator<array{array<string, mixed>, list<array<string, mixed>>}>
     */
    private static function steps(array $report): \Generator
    {
        $identity = ['file', 'line', 'function', 'events'];
        $seen = 0;
        foreach ($report['steps'] as $index => $step) {
            $events = array_slice($report['events'], $seen, $step['events'] - $seen);
            $seen = $step['events'];
            $next = $report['steps'][$index + 1] ?? [];
            if ($events !== [] || Key::of($step, $identity) !== Key::of($next, $identity)) {
                yield [$step, $events];
            }
        }
    }

    /**
     * @param array<string, mixed> $step
     * @param list<array<string, mixed>> $events
     * @param array<string, mixed> $report
     */
    private function statement(array $step, array $events, array $report): string
    {
        $code = trim($this->source->line($step['file'], $step['line']) ?? '');
        $text = $this->line(Style::Bold, sprintf('%4d  %s', $step['line'], $code));
        $bySite = [];
        foreach ($events as $event) {
            $bySite[$event['site']][] = $event['bytes'];
        }
        foreach ($bySite as $index => $sizes) {
            $text .= $this->line(Style::Red, self::INDENT . self::copy($report['sites'][$index], $sizes, $step));
        }
        foreach (self::values([...$step['variables'], ...$step['objects'] ?? []]) as $row) {
            $text .= self::INDENT . Printable::line($row) . "\n";
        }
        $cut = $step['objects_cut'] ?? false;
        return $text . ($cut ? $this->line(Style::Dim, self::INDENT . '…  more properties not shown') : '');
    }

    /**
     * @param array<string, mixed> $site
     * @param list<int> $sizes
     * @param array<string, mixed> $step
     */
    private static function copy(array $site, array $sizes, array $step): string
    {
        $elsewhere = $site['file'] !== $step['file'] || $site['line'] !== $step['line'];
        return 'COPY of ' . Names::operation($site) . ($elsewhere ? " on line {$site['line']}" : '') . ': '
            . (count($sizes) === 1
                ? Quantity::size($sizes[0])
                : Quantity::cost(['bytes' => array_sum($sizes), 'count' => count($sizes)]));
    }

    /**
     * One row for each value, with all the variables and properties that hold it.
     *
     * @param list<array<string, mixed>> $variables
     * @return list<string>
     */
    private static function values(array $variables): array
    {
        $names = $facts = [];
        foreach ($variables as $variable) {
            $names[$variable['storage']][] = ($variable['reference'] ? '&' : '') . $variable['name'];
            $facts[$variable['storage']] = ltrim(($variable['class'] ?? '') . " {$variable['type']}, ")
                . ($variable['refcount'] === null ? 'immutable' : "refcount {$variable['refcount']}");
        }
        $row = static fn (array $names, string $fact): string => str_pad(implode(', ', $names), 18)
            . (count($names) > 1 ? "  share one $fact" : "  $fact");
        return array_map($row, $names, $facts);
    }

    /** @param array{steps: int, copies: int} $hidden */
    private function gap(array $hidden): string
    {
        return $hidden['steps'] === 0 ? '' : $this->line(
            Style::Dim,
            '   …  ' . Quantity::of($hidden['steps'], 'repeated line') . ' not shown, with '
                . Quantity::of($hidden['copies'], 'copy', 'copies')
        );
    }

    /** @param array<string, mixed> $report */
    private function closing(array $report): string
    {
        $text = $this->line(Style::Bold, 'In all: ' . Quantity::total($report['totals']) . '.');
        foreach ($report['coverage']['notes'] as $note) {
            $text .= Printable::line($note) . "\n";
        }
        if (in_array('steps-full', $report['coverage']['note_codes'], true)) {
            $text .= "To see more of them, raise -d cowtrace.max_events.\n";
        }
        $hasObjects = array_filter(array_column($report['steps'], 'objects')) !== [];
        return $text . self::LEGEND . ($hasObjects ? self::OBJECT_LEGEND : '');
    }

    private function line(Style $style, string $text): string
    {
        return $this->palette->paint($style, Printable::line($text)) . "\n";
    }
}
