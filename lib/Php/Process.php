<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Failure;

/** Runs another process. */
final class Process
{
    /**
     * Runs a command on this process's own input and output, and passes on the signals that it would miss.
     *
     * @param list<string> $command
     */
    public static function run(array $command, Signals $signals): Ending
    {
        $process = @proc_open($command, [], $pipes) ?: throw Failure::ofSystem("cannot start $command[0]");
        // proc_close() would wait by itself, but cannot tell signal 9 from exit(9).
        while (($state = proc_get_status($process))['running']) {
            foreach ($signals->await() as $signal) {
                proc_terminate($process, $signal);
            }
        }
        return new Ending($state['pid'], $state['exitcode'], $state['signaled'] ? $state['termsig'] : null);
    }
}
