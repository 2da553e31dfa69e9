<?php

declare(strict_types=1);

namespace Cowtrace\Php;

/** Catches the signals that are meant for a child. Catches nothing where PHP has no pcntl. */
final class Signals
{
    /** @var list<int> */
    private array $watched = [];
    /** @var list<int> */
    private array $caught = [];

    public function __construct()
    {
        if (!function_exists('pcntl_signal') || !function_exists('pcntl_fork')) {
            return;
        }
        $this->watched = [SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2];
        if (self::survives(SIGHUP)) {
            pcntl_signal(SIGHUP, SIG_IGN);
        } else {
            $this->watched[] = SIGHUP;
        }
        foreach ($this->watched as $signal) {
            pcntl_signal($signal, function (int $signal, array $origin): void {
                // What comes from the terminal, such as Ctrl-C, has reached the child already.
                if (!defined('SI_KERNEL') || $origin['code'] !== SI_KERNEL) {
                    $this->caught[] = $signal;
                }
            });
        }
    }

    /** @return list<int> those that have come since the last call */
    public function take(): array
    {
        if ($this->watched !== []) {
            pcntl_signal_dispatch();
        }
        return array_splice($this->caught, 0);
    }

    public function release(): void
    {
        foreach ($this->watched as $signal) {
            pcntl_signal($signal, SIG_DFL);
        }
    }

    /** Sends this process a signal, through the shell: PHP may have no posix extension. */
    public static function raise(int $signal): void
    {
        proc_close(proc_open(['/bin/sh', '-c', "kill -$signal " . getmypid()], [], $pipes));
    }

    /**
     * Whether this process was started with the signal ignored, as by nohup. PHP's own handler
     * hides that from pcntl and keeps a child from inheriting it, so a fork has to try it out.
     */
    private static function survives(int $signal): bool
    {
        $fork = pcntl_fork();
        if ($fork === 0) {
            self::raise($signal);
            // Leaves without PHP's shutdown, which belongs to the parent.
            pcntl_exec('/bin/sh', ['-c', ':']);
            exit;
        }
        return $fork > 0 && pcntl_waitpid($fork, $status) === $fork && pcntl_wifexited($status);
    }
}
