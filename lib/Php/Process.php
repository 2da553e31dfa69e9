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
        $process = self::open($command, [], $pipes);
        self::handleSignals(static function (int $signal, array $origin) use ($process): void {
            // What comes from the terminal, such as Ctrl-C, has reached the child already.
            if (!defined('SI_KERNEL') || $origin['code'] !== SI_KERNEL) {
                proc_terminate($process, $signal);
            }
        });
        // proc_close() would wait without polling, but cannot tell signal 9 from exit(9).
        while (($state = proc_get_status($process))['running']) {
            usleep(self::POLL_MICROSECONDS);
        }
        self::handleSignals(null);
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
        if (!function_exists('proc_open')) {
            throw new Failure('cannot start PHP: disable_functions lists proc_open');
        }
        return @proc_open($command, $descriptors, $pipes) ?: throw Failure::ofSystem("cannot start $command[0]");
    }

    private static function handleSignals(?\Closure $handler): void
    {
        if (function_exists('pcntl_signal')) {
            pcntl_async_signals(true);
            foreach ([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2] as $signal) {
                pcntl_signal($signal, $handler ?? SIG_DFL);
            }
        }
    }
}
