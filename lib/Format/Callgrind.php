<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Printable;
use Cowtrace\Report\Paths;
use Cowtrace\Report\SiteList;
use Cowtrace\Report\Stacks;
use Cowtrace\Report\Sum;

/** Callgrind format 1, with bytes, copies and, where it was measured, time as its events. */
final class Callgrind implements Format
{
    /** What Valgrind's tools call a file that is not known. */
    private const NO_FILE = '???';
    private const NOTHING = ['bytes' => 0, 'count' => 0, 'nanoseconds' => 0];

    private ?string $root;
    /** @var array<string, array<string, int>> the numbers of file names, and of function names */
    private array $numbers;
    private bool $timed;

    public function __construct(private readonly bool $derived = false)
    {
    }

    public function render(array $report): string
    {
        $this->root = $report['run']['root'];
        $this->numbers = ['file' => [], 'function' => []];
        $this->timed = isset($report['run']['cpu_seconds']);
        $text = '';
        $total = self::NOTHING;
        $sites = [];
        foreach (SiteList::counted($this->derived) as $list) {
            array_push($sites, ...$list->in($report));
            $unlisted = $list->unlisted($report);
            if ($unlisted['count'] > 0) {
                $sites[] = ['file' => null, 'line' => 0, 'function' => FlamePaths::DROPPED, 'stacks' => []]
                    + ['estimated_seconds' => $unlisted['seconds']] + $unlisted;
            }
        }
        foreach ($sites as $site) {
            $cost = self::add(self::NOTHING, ['seconds' => $site['estimated_seconds']] + $site);
            $total = Sum::of($total, $cost, array_keys($total));
            $text .= "\n" . $this->enter($site, 'fl', 'fn') . (int) $site['line'] . $this->figures($cost);
        }
        // The report does not count calls along a stack, so the copies made below a call stand in.
        foreach (self::calls($sites, $report['frames']) as $call) {
            $text .= "\n" . $this->enter($call['from'], 'fl', 'fn') . $this->enter($call['to'], 'cfi', 'cfn')
                . 'calls=' . max(1, $call['count']) . ' ' . (int) $call['to']['line'] . "\n"
                . (int) $call['from']['line'] . $this->figures($call);
        }
        return "# callgrind format\nversion: 1\ncreator: cowtrace\n"
            . 'cmd: ' . Printable::line($report['run']['script'] ?: 'php') . "\n"
            . "positions: line\nevent: Bytes : Bytes copied\nevent: Copies : Number of copies\n"
            . ($this->timed ? "event: Nanoseconds : Time spent copying\n" : '')
            . 'events: Bytes Copies' . ($this->timed ? ' Nanoseconds' : '')
            . "\nsummary:" . $this->figures($total) . $text;
    }

    /**
     * @param list<array<string, mixed>> $sites
     * @param list<array<string, mixed>> $frames
     * @return array<array<string, mixed>> each with `from`, `to` and its cost
     */
    private static function calls(array $sites, array $frames): array
    {
        $calls = [];
        foreach ($sites as $site) {
            foreach (Stacks::of($site, $frames) as $stack) {
                foreach (self::entries($site, $stack['callers'], $frames) as $callee => [$index, $to]) {
                    $call = $calls["$index $callee"] ?? ['from' => $frames[$index], 'to' => $to] + self::NOTHING;
                    $calls["$index $callee"] = self::add($call, $stack);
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
        $function = $this->name('function', $place['function'], $file);
        return "$fileKey={$this->name('file', $file)}\n$functionKey=$function\n";
    }

    /**
     * Every name gets a number, so one that starts with "(1)" is not read as a number itself. KCachegrind
     * binds a function's number to its first file, so {main} and {closure} need one for each file.
     */
    private function name(string $table, ?string $name, string $file = ''): string
    {
        $name = trim(Printable::line($name ?? '')) ?: self::NO_FILE;
        $key = "$file\0$name";
        if (isset($this->numbers[$table][$key])) {
            return "({$this->numbers[$table][$key]})";
        }
        $number = count($this->numbers[$table]) + 1;
        $this->numbers[$table][$key] = $number;
        return "($number) $name";
    }

    /**
     * @param array<string, mixed> $sum
     * @param array{bytes: int, count: int, seconds: float} $cost
     * @return array<string, mixed>
     */
    private static function add(array $sum, array $cost): array
    {
        return Sum::of($sum, ['nanoseconds' => round($cost['seconds'] * 1e9)] + $cost, array_keys(self::NOTHING));
    }

    /** @param array<string, mixed> $cost */
    private function figures(array $cost): string
    {
        return " {$cost['bytes']} {$cost['count']}" . ($this->timed ? sprintf(' %d', $cost['nanoseconds']) : '') . "\n";
    }
}
