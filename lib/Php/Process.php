<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Failure;

/** Runs other processes. */
final class Process
{
    private const POLL_MICROSECONDS = 5000;

    /**
     * Runs a command on this process's own input and output, and passes on the signals sent here.
     *
     * @param list<string> $command
     */
    public static function run(array $command): Ending
    {
        // This comes first, so that no signal can end this process and leave the child behind.
        $signals = new Signals();
        $process = self::open($command, [], $pipes);
        // proc_close() would wait without polling, but cannot tell signal 9 from exit(9).
        while (($state = proc_get_status($process))['running']) {
            usleep(self::POLL_MICROSECONDS);
            foreach ($signals->take() as $signal) {
                proc_terminate($process, $signal);
            }
        }
        $signals->release();
        return new Ending($state['pid'], $state['exitcode'], $state['signaled'] ? $state['termsig'] : null);
    }

    /**
     * Returns the output of a command that reads all its input first, or null if it fails.
     *
     * @param list<string> $command
     */
    public static function filter(array $command, string $input): ?string
    {
        $process = self::open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes);
        @fwrite($pipes[0], $input);
        fclose($pipes[0]);
        $output = stream_get_contents($pipes[1]);
        return proc_close($process) === 0 ? $output : null;
    }

    /**
     * @param list<string> $command
     * @param list<list<string>> $descriptors
     * @param list<resource>|null $pipes
     * @return resource
     */
    private static function open(array $command, array $descriptors, ?array &$pipes)
    {
        return @proc_open($command, $descriptors, $pipes) ?: throw Failure::ofSystem("cannot start $command[0]");
    }
}
