<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** The frames of many reports, each under one number. */
final class FrameTable
{
    private const KEYS = ['function', 'file', 'line'];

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
            $key = Key::of($frame, self::KEYS);
            $numbers[] = $this->numbers[$key] ??= array_push($this->frames, $key) - 1;
        }
        return $numbers;
    }

    /**
     * @param array<string, mixed> $stack
     * @param array<int, int> $numbers a frame that has none is given the next
     * @return array<string, mixed>
     */
    public static function renumber(array $stack, array &$numbers): array
    {
        foreach (isset($stack['native']) ? ['frames', 'native'] : ['frames'] as $key) {
            $renumbered = [];
            foreach ($stack[$key] as $index) {
                $renumbered[] = $numbers[(int) $index] ??= count($numbers);
            }
            $stack[$key] = $renumbered;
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
        foreach (SiteList::cases() as $list) {
            foreach (array_keys($list->in($report)) as $row) {
                $report[$list->value][$row] = self::renumberRow($report[$list->value][$row], $indexes);
            }
        }
        if (isset($report['memory'])) {
            $report['memory'] = self::renumberMemory($report['memory'], $indexes);
        }
        foreach (array_keys($indexes) as $number) {
            $frames[] = array_combine(self::KEYS, unserialize($this->frames[$number]));
        }
        return array_replace($report, ['frames' => $frames]);
    }

    /**
     * @param array<string, mixed> $memory
     * @param array<int, int> $numbers as for renumber()
     * @return array<string, mixed>
     */
    public static function renumberMemory(array $memory, array &$numbers): array
    {
        foreach ($memory['lines'] as $index => $line) {
            $memory['lines'][$index] = self::renumberRow($line, $numbers);
        }
        foreach ($memory['findings'] as $index => $finding) {
            if (isset($finding['stored_at']['stacks'])) {
                $memory['findings'][$index]['stored_at'] = self::renumberRow($finding['stored_at'], $numbers);
            }
        }
        return $memory;
    }

    /**
     * @param array<string, mixed> $row a site, or a line of the memory picture
     * @param array<int, int> $numbers as for renumber()
     * @return array<string, mixed>
     */
    private static function renumberRow(array $row, array &$numbers): array
    {
        $stacks = [];
        foreach ($row['stacks'] as $stack) {
            $stacks[] = self::renumber($stack, $numbers);
        }
        return array_replace($row, ['stacks' => $stacks]);
    }
}
