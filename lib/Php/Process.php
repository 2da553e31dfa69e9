<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Failure;

/** Runs another process. */
final class Process
{
    /**
     * Runs a command on this process's own input and output.
     *
     * @param list<string> $command
     */
    public static function run(array $command, Signals $signals): Ending
    {
        return self::await(self::start($command), $signals);
    }

    /**
     * @param list<string> $command
     * @param array<int, mixed> $streams
     * @param-out array<int, resource> $pipes
     * @return resource
     */
    public static function start(array $command, array $streams = [], mixed &$pipes = null)
    {
        if (!function_exists('proc_open')) {
            throw new Failure('cannot start PHP: disable_functions lists proc_open');
        }
        return @proc_open($command, $streams, $pipes) ?: throw Failure::ofSystem("cannot start $command[0]");
    }

    /**
     * Waits for the end, and passes on the signals that the process would miss.
     *
     * @param resource $process
     */
    public static function await($process, Signals $signals): Ending
    {
        $before = self::childrenSeconds();
        // proc_close() would wait by itself, but cannot tell signal 9 from exit(9).
        while (($state = proc_get_status($process))['running']) {
            foreach ($signals->await() as $signal) {
                proc_terminate($process, $signal);
            }
        }
        $signal = $state['signaled'] ? $state['termsig'] : null;
        return new Ending($state['pid'], $state['exitcode'], $signal, self::childrenSeconds() - $before);
    }

    /** The CPU time of all the processes that this one has waited for. */
    public static function childrenSeconds(): float
    {
        $usage = getrusage(1) ?: throw Failure::ofSystem('cannot read the CPU time');
        return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
            + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e6;
    }
}
