<?php

declare(strict_types=1);

namespace Cowtrace\Console;

/** Says what a long job is doing: in place on a terminal, and as a line for each stage in a log. */
final class StatusLine
{
    private const CLEAR_LINE = "\r\e[K";
    /** A line that wraps could not be cleared. */
    private const NO_WRAP = "\e[?7l%s\e[?7h";

    private string $stage = '';

    public function __construct(private readonly Stream $stream)
    {
    }

    public function begin(string $stage): void
    {
        $this->stage = Printable::line($stage);
        $this->stream->isTerminal() ? $this->show($this->stage) : $this->stream->say($stage);
    }

    public function detail(string $step): void
    {
        $this->show("$this->stage: $step");
    }

    public function finish(): void
    {
        $this->stream->write($this->stream->isTerminal() ? self::CLEAR_LINE : '');
    }

    private function show(string $text): void
    {
        if ($this->stream->isTerminal()) {
            $this->stream->write(self::CLEAR_LINE . sprintf(self::NO_WRAP, "cowtrace: $text"));
        }
    }
}
