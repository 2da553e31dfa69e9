<?php

declare(strict_types=1);

namespace Cowtrace\Php;

/** How a process ended: by exiting, or by a signal. */
final class Ending
{
    /** @param float $cpuSeconds its own, and that of all below it that were waited for */
    public function __construct(
        public readonly int $pid,
        public readonly int $status,
        public readonly ?int $signal,
        public readonly float $cpuSeconds
    ) {
    }

    public function succeeded(): bool
    {
        return $this->signal === null && $this->status === 0;
    }

    /** Ends this process by the same signal, or returns the status for it to exit with. */
    public function imitate(): int
    {
        if ($this->signal === null) {
            return $this->status;
        }
        Signals::raise($this->signal);
        // PHP ignores a few signals, such as SIGPIPE. This is how a shell reports them.
        return 128 + $this->signal;
    }
}
