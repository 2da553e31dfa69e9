<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

use Cowtrace\Php\Signals;

/** A request to stop, such as Ctrl-C. It is noted when it comes, and thrown where all can be put back. */
final class Interruption extends \RuntimeException
{
    public const CTRL_C = 2;

    private static ?int $pending = null;
    private static ?bool $ignoresHangUp = null;

    public function __construct(public readonly int $signal)
    {
        parent::__construct("signal $signal");
    }

    /** Without pcntl, the command was started with SIGINT and SIGTERM ignored. */
    public static function watch(): void
    {
        if (Signals::canCatch()) {
            self::$ignoresHangUp ??= Signals::keepNohup();
            foreach ([SIGINT, SIGQUIT, SIGTERM, ...self::$ignoresHangUp ? [] : [SIGHUP]] as $signal) {
                pcntl_signal($signal, static fn (int $signal): int => self::$pending = $signal);
            }
            // A write past the limit on a file's size then fails, and does not end the process.
            pcntl_signal(SIGXFSZ, static fn (): bool => true);
        }
    }

    public static function check(): void
    {
        Signals::canCatch() && pcntl_signal_dispatch();
        if (self::$pending !== null) {
            throw new self(self::$pending);
        }
    }

    /** Ends this process by the signal, or returns the status that a shell would give. */
    public function imitate(): int
    {
        if (Signals::canCatch()) {
            pcntl_signal($this->signal, SIG_DFL);
            Signals::raise($this->signal);
        }
        return 128 + $this->signal;
    }
}
