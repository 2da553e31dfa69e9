<?php

declare(strict_types=1);

namespace Cowtrace\Php;

/**
 * Keeps this process alive through signals that are meant for its child, and tells which of them
 * the child has not had too. Does neither where PHP has no pcntl.
 *
 * A signal does not say whether it was sent to the whole process group, as Ctrl-C is. So an idle
 * `cat` in the group is the witness: if the signal has ended it, the child had that signal as well.
 */
final class Signals
{
    /** @var list<int> */
    private array $watched = [];
    /** @var list<int> */
    private array $caught = [];
    /** @var resource|false */
    private $witness = false;
    /** @var array<resource> the witness's input, whose end ends it */
    private array $pipes = [];

    public function __construct()
    {
        if (self::canCatch()) {
            $this->watched = [SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, ...self::keepNohup() ? [] : [SIGHUP]];
            foreach ($this->watched as $signal) {
                pcntl_signal($signal, fn (int $signal): int => $this->caught[] = $signal);
            }
            pcntl_signal(SIGCHLD, static fn (): bool => true);
            // PHP ignores it, and a shell would inherit that.
            pcntl_signal(SIGPIPE, static fn (): bool => true);
            $this->callWitness();
        }
    }

    /** @return list<int> after sleeping until a signal or a child's end: the signals that only this process had */
    public function await(): array
    {
        if ($this->watched === []) {
            usleep(20_000);
            return [];
        }
        pcntl_signal_dispatch();
        if ($this->caught === []) {
            // Any signal ends the sleep. Its limit is for one that came just before it.
            usleep(250_000);
            return [];
        }
        $witnessed = $this->witness === false ? 0 : proc_close($this->witness) & 0x7F;
        pcntl_signal_dispatch();
        $this->callWitness();
        return array_values(array_diff(array_splice($this->caught, 0), [$witnessed]));
    }

    public function release(): void
    {
        foreach ($this->watched as $signal) {
            pcntl_signal($signal, SIG_DFL);
        }
        $this->witness === false || proc_close($this->witness);
    }

    /** Sends this process a signal, through the shell: PHP may have no posix extension. */
    public static function raise(int $signal): void
    {
        proc_close(proc_open(['/bin/sh', '-c', "kill -$signal " . getmypid()], [], $pipes));
    }

    /**
     * Whether this process was started with SIGHUP ignored, as by nohup; if so, what it starts will be too.
     * PHP's own handler hides that from pcntl and keeps a child from inheriting it, so a fork has to try it out.
     */
    public static function keepNohup(): bool
    {
        $fork = self::canCatch() && function_exists('proc_open') ? pcntl_fork() : -1;
        if ($fork === 0) {
            self::raise(SIGHUP);
            // Leaves without PHP's shutdown, which belongs to the parent.
            self::raise(SIGKILL);
        }
        return $fork > 0 && pcntl_waitpid($fork, $status) === $fork && pcntl_wtermsig($status) === SIGKILL
            && pcntl_signal(SIGHUP, SIG_IGN);
    }

    public static function canCatch(): bool
    {
        return function_exists('pcntl_signal') && function_exists('pcntl_fork');
    }

    private function callWitness(): void
    {
        $this->witness = @proc_open(['/bin/cat'], [['pipe', 'r'], ['null'], ['null']], $this->pipes);
    }
}
