<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Report\Head;
use Cowtrace\Report\Merger;
use Cowtrace\Report\Verdict;

/** Makes one report of those that the processes of a run have left, and says what they do not cover. */
final class RunReport
{
    /** A process cannot measure its own last moments, in which the system takes its memory back. */
    private const EXIT_SECONDS = 0.01;
    private const EXIT_SHARE = 0.03;
    /** Less unseen time than this share of the traced time gets no note. */
    private const NOTABLE_SHARE = 0.05;

    /**
     * @param list<LoggedProcess> $processes of which at least one has left a report
     * @return array<string, mixed>
     */
    public static function of(array $processes, Ending $ending): array
    {
        $reported = array_values(array_filter($processes, static fn (LoggedProcess $one): bool => $one->files !== []));
        $indexes = array_flip(array_map(spl_object_id(...), $reported));
        $merger = new Merger();
        $rows = $own = $only = [];
        $reports = $end = 0;
        foreach ($reported as $process) {
            $head = [];
            foreach ($process->reports() as $report) {
                // A lone report needs no merging.
                array_map($merger->add(...), $reports === 0 ? [] : array_filter([$only, $report]));
                $head = $head === [] ? Head::of($report) : Head::join($head, $report);
                $end = max($end, $report['run']['started'] + $report['run']['seconds']);
                $only = $reports++ === 0 ? $report : [];
                if ($process->pid === $ending->pid) {
                    $own = ['script' => $own['script'] ?? $report['run']['script']] + $report['run'];
                }
                $head['run']['outcome'] = $report['run']['outcome'];
            }
            $parent = $process->parent;
            while ($parent?->files === []) {
                $parent = $parent->parent;
            }
            $rows[] = self::row($head, $parent === null ? null : $indexes[spl_object_id($parent)]);
        }
        $report = $only ?: $merger->report();
        $report['processes'] = $rows;
        if ($only === []) {
            $report['run'] = self::asOneRun($report['run'], $own, $ending);
            // Processes run side by side.
            $report['run']['seconds'] = min($report['run']['seconds'], $end - $report['run']['started']);
        }
        $report['run']['overhead_cpu_seconds']
            = max(0.0, array_sum(self::cpuByPid($reported)) - $report['run']['cpu_seconds']);
        $report['run']['unseen_cpu_seconds'] = self::unseenSeconds($reported, $ending);
        $report['run']['unreported_processes'] = count($processes) - count($reported);
        $report['coverage'] = Head::withNotes($report['coverage'], self::notes($report['run']));
        return Verdict::renewed($report);
    }

    /**
     * @param array<string, mixed> $head
     * @return array<string, mixed>
     */
    private static function row(array $head, ?int $parent): array
    {
        ['run' => $run, 'totals' => $totals] = $head;
        return [
            'script' => $run['script'], 'parent' => $parent, 'outcome' => $run['outcome'],
            'cpu_seconds' => $run['cpu_seconds'], 'peak_bytes' => $run['peak_bytes'],
            'copies' => $totals['copies'], 'bytes' => $totals['bytes'],
        ];
    }

    /**
     * A run has the script and the folder of its first process. Parents stop their workers with signals, so
     * those count as an early end only where the command itself ended by one.
     *
     * @param array<string, mixed> $run the sum
     * @param array<string, mixed> $own that of the command's own process, if it is PHP
     * @return array<string, mixed>
     */
    private static function asOneRun(array $run, array $own, Ending $ending): array
    {
        $run['script'] = $own['script'] ?? $run['script'];
        $run['root'] = $own['root'] ?? (getcwd() ?: $run['root']);
        $run['error'] ??= $own['error'] ?? null;
        if ($ending->signal === null) {
            unset($run['outcomes']['signal']);
        }
        $outcomes = array_diff(array_keys($run['outcomes']), ['exec']);
        if (array_diff($outcomes, ['completed', 'exit']) === []) {
            $run['outcome'] = $own['outcome'] ?? (reset($outcomes) ?: 'completed');
        }
        return $run;
    }

    /**
     * @param array<LoggedProcess> $processes
     * @return array<int, float> the latest figure of each, as the clock goes on through pcntl_exec()
     */
    private static function cpuByPid(array $processes): array
    {
        return array_column($processes, 'cpuSeconds', 'pid');
    }

    /** @param list<LoggedProcess> $reported */
    private static function unseenSeconds(array $reported, Ending $ending): float
    {
        // The system counts only processes that were waited for.
        $seen = self::cpuByPid(array_filter($reported, static fn (LoggedProcess $one): bool => !$one->outlivedCommand));
        $unseen = $ending->cpuSeconds - array_sum($seen);
        return $unseen > count($seen) * self::EXIT_SECONDS + array_sum($seen) * self::EXIT_SHARE ? $unseen : 0.0;
    }

    /**
     * @param array<string, mixed> $run
     * @return array<string, string> with their codes
     */
    private static function notes(array $run): array
    {
        $notes = [];
        ['unreported_processes' => $count, 'unseen_cpu_seconds' => $unseen] = $run;
        if ($count > 0) {
            $notes[($count === 1 ? 'One PHP process' : "$count PHP processes") . ' left no report: killed, still '
                . 'running when the command ended, or unable to write it.'] = 'processes-unreported';
        }
        if ($unseen > $run['cpu_seconds'] * self::NOTABLE_SHARE) {
            $notes['Child processes that left no report took ' . cowtrace_format('seconds', $unseen) . ' of CPU time. '
                . 'Not traced are other programs, other builds of PHP, a PHP started with -n or without '
                . 'PHP_INI_SCAN_DIR, and any child under --no-children.'] = 'processes-unseen';
        }
        return $notes;
    }
}
