<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

/** Ends a process with all below it. It has no group of its own, so that Ctrl-C reaches it. */
final class ProcessTree
{
    private const SECONDS_TO_END = 1;

    public static function kill(int $pid): void
    {
        self::send('KILL', self::below($pid));
    }

    /**
     * Gives it a moment to tidy up first.
     *
     * @param resource $process
     */
    public static function end($process): void
    {
        $state = proc_get_status($process);
        if ($state['running']) {
            self::send('TERM', self::below($state['pid']));
            for ($waits = 0; $waits < 100 * self::SECONDS_TO_END && proc_get_status($process)['running']; $waits++) {
                usleep(10_000);
            }
            proc_get_status($process)['running'] && self::kill($state['pid']);
        }
    }

    /** @return list<int> it and its descendants */
    private static function below(int $pid): array
    {
        $children = [];
        foreach (glob('/proc/[0-9]*/stat') ?: [] as $file) {
            if (preg_match('/^(\d+) \(.*\) \S (\d+) /s', (string) @file_get_contents($file), $ids)) {
                $children[(int) $ids[2]][] = (int) $ids[1];
            }
        }
        for ([$tree, $at] = [[$pid], 0]; isset($tree[$at]); $at++) {
            array_push($tree, ...$children[$tree[$at]] ?? []);
        }
        return $tree;
    }

    /**
     * Through the shell: PHP may have no posix extension.
     *
     * @param list<int> $pids
     */
    private static function send(string $signal, array $pids): void
    {
        $shell = proc_open(['/bin/sh', '-c', "kill -$signal " . implode(' ', $pids)], [2 => ['null']], $pipes);
        $shell === false || proc_close($shell);
    }
}
