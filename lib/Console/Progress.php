<?php

declare(strict_types=1);

namespace Cowtrace\Console;

/** Shows how far a merge is: in place on a terminal, and as an occasional line in a log. */
final class Progress
{
    private const TERMINAL_SECONDS = 0.1;
    private const LOG_SECONDS = 10;
    private const CLEAR_LINE = "\r\e[K";

    private readonly bool $inPlace;
    private int $done = 0;
    private float $due;

    public function __construct(private readonly Stream $stream, private readonly int $total)
    {
        $this->inPlace = $stream->isTerminal();
        $this->due = microtime(true) + ($this->inPlace ? 0 : self::LOG_SECONDS);
    }

    public function advance(): void
    {
        $this->done++;
        if (microtime(true) < $this->due) {
            return;
        }
        $this->due = microtime(true) + ($this->inPlace ? self::TERMINAL_SECONDS : self::LOG_SECONDS);
        $line = 'cowtrace: merged ' . number_format($this->done) . ' of ' . Quantity::of($this->total, 'report');
        $this->stream->write($this->inPlace ? self::CLEAR_LINE . $line : "$line\n");
    }

    public function finish(): void
    {
        if ($this->inPlace) {
            $this->stream->write(self::CLEAR_LINE);
        }
    }
}
