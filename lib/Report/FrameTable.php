<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** The frames of many reports, each under one number. */
final class FrameTable
{
    /** @var array<string, int> */
    private array $numbers = [];
    /** @var list<string> as keys, which take a fraction of the memory that arrays would */
    private array $frames = [];

    /**
     * @param list<array<string, mixed>> $frames one report's table
     * @return list<int> their numbers here
     */
    public function add(array $frames): array
    {
        $numbers = [];
        foreach ($frames as $frame) {
            $key = Key::of($frame, ['function', 'file', 'line']);
            $numbers[] = $this->numbers[$key] ??= array_push($this->frames, $key) - 1;
        }
        return $numbers;
    }

    /**
     * @param array<string, mixed> $stack
     * @param callable(int): int $number
     * @return array<string, mixed>
     */
    public static function renumber(array $stack, callable $number): array
    {
        $stack['frames'] = array_map($number, $stack['frames']);
        if (isset($stack['native'])) {
            $stack['native'] = array_map($number, $stack['native']);
        }
        return $stack;
    }

    /**
     * Gives a report whose stacks hold these numbers its own table, of the frames that it uses.
     *
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    public function attachTo(array $report): array
    {
        $indexes = $frames = [];
        $index = function (int $number) use (&$indexes, &$frames): int {
            return $indexes[$number] ??= array_push($frames, array_combine(
                ['function', 'file', 'line'],
                unserialize($this->frames[$number])
            )) - 1;
        };
        foreach (SiteList::cases() as $list) {
            foreach (array_keys($list->in($report)) as $row) {
                $report[$list->value][$row] = self::renumberRow($report[$list->value][$row], $index);
            }
        }
        if (isset($report['memory'])) {
            $report['memory'] = self::renumberMemory($report['memory'], $index);
        }
        return array_replace($report, ['frames' => $frames]);
    }

    /**
     * @param array<string, mixed> $memory
     * @param callable(int): int $number
     * @return array<string, mixed>
     */
    public static function renumberMemory(array $memory, callable $number): array
    {
        foreach ($memory['lines'] as $index => $line) {
            $memory['lines'][$index] = self::renumberRow($line, $number);
        }
        foreach ($memory['findings'] as $index => $finding) {
            if (isset($finding['stored_at']['stacks'])) {
                $memory['findings'][$index]['stored_at'] = self::renumberRow($finding['stored_at'], $number);
            }
        }
        return $memory;
    }

    /**
     * @param array<string, mixed> $row a site, or a line of the memory picture
     * @param callable(int): int $number
     * @return array<string, mixed>
     */
    public static function renumberRow(array $row, callable $number): array
    {
        $row['stacks'] = array_map(static fn (array $stack): array => self::renumber($stack, $number), $row['stacks']);
        return $row;
    }
}
