<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Printable;
use Cowtrace\Report\Paths;
use Cowtrace\Report\Stacks;

/** Callgrind format 1, with bytes and copies as its events. */
final class Callgrind implements Format
{
    /** What Valgrind's tools call a file that is not known. */
    private const NO_FILE = '???';

    private ?string $root;
    /** @var array<string, array<string, int>> the numbers of file names, and of function names */
    private array $numbers;

    public function render(array $report): string
    {
        $this->root = $report['run']['root'];
        $this->numbers = ['file' => [], 'function' => []];
        $totals = $report['totals'];
        $text = "# callgrind format\nversion: 1\ncreator: cowtrace\n"
            . 'cmd: ' . Printable::line($report['run']['script'] ?: 'php') . "\n"
            . "positions: line\nevent: Bytes : Bytes copied\nevent: Copies : Number of copies\n"
            . "events: Bytes Copies\nsummary: {$totals['bytes']} {$totals['copies']}\n";
        foreach ($report['sites'] as $site) {
            $text .= "\n" . $this->enter($site, 'fl', 'fn') . self::cost($site, $site);
        }
        if ($totals['dropped_copies'] > 0) {
            $text .= "\n" . $this->enter(['file' => null, 'function' => FlamePaths::DROPPED], 'fl', 'fn')
                . "0 {$totals['dropped_bytes']} {$totals['dropped_copies']}\n";
        }
        // The report does not count calls along a stack, so the copies made below a call stand in.
        foreach (self::calls($report) as $call) {
            $text .= "\n" . $this->enter($call['from'], 'fl', 'fn') . $this->enter($call['to'], 'cfi', 'cfn')
                . 'calls=' . max(1, $call['count']) . ' ' . (int) $call['to']['line'] . "\n"
                . self::cost($call['from'], $call);
        }
        return $text;
    }

    /**
     * @param array<string, mixed> $report
     * @return array<array{from: array<string, mixed>, to: array<string, mixed>, count: int, bytes: int}>
     */
    private static function calls(array $report): array
    {
        $calls = [];
        foreach ($report['sites'] as $site) {
            foreach (Stacks::of($site, $report['frames']) as $stack) {
                foreach (self::entries($site, $stack['callers'], $report['frames']) as $callee => [$index, $to]) {
                    $key = "$index $callee";
                    $calls[$key] ??= ['from' => $report['frames'][$index], 'to' => $to, 'count' => 0, 'bytes' => 0];
                    $calls[$key]['count'] += $stack['count'];
                    $calls[$key]['bytes'] += $stack['bytes'];
                }
            }
        }
        return $calls;
    }

    /**
     * The outermost call of each function on a stack. With its recursive calls as well, a
     * function's inclusive cost would count the same copy several times.
     *
     * @param array<string, mixed> $site
     * @param list<int> $callers
     * @param list<array<string, mixed>> $frames
     * @return array<string, array{int, array<string, mixed>}> the caller's frame index, and the callee
     */
    private static function entries(array $site, array $callers, array $frames): array
    {
        $entries = [];
        $callee = $site;
        foreach ($callers as $index) {
            $entries["{$callee['file']}\0{$callee['function']}"] = [$index, $callee];
            $callee = $frames[$index];
        }
        return $entries;
    }

    /** @param array<string, mixed> $place */
    private function enter(array $place, string $fileKey, string $functionKey): string
    {
        $file = $place['file'] === null ? self::NO_FILE : Paths::relative($place['file'], $this->root);
        return "$fileKey={$this->name('file', $file)}\n$functionKey={$this->name('function', $place['function'])}\n";
    }

    /** Every name gets a number, so one that starts with "(1)" is not read as a number itself. */
    private function name(string $table, ?string $name): string
    {
        $name = trim(Printable::line($name ?? '')) ?: self::NO_FILE;
        if (isset($this->numbers[$table][$name])) {
            return "({$this->numbers[$table][$name]})";
        }
        $number = count($this->numbers[$table]) + 1;
        $this->numbers[$table][$name] = $number;
        return "($number) $name";
    }

    /**
     * @param array{line: ?int} $place
     * @param array{bytes: int, count: int} $cost
     */
    private static function cost(array $place, array $cost): string
    {
        return (int) $place['line'] . " {$cost['bytes']} {$cost['count']}\n";
    }
}
