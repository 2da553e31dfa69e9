<?php

declare(strict_types=1);

namespace Cowtrace\Console;

use Cowtrace\Failure;

/** Standard output, standard error, or a device or pipe named as the output. */
final class Stream implements Destination
{
    /** @param resource $handle */
    public function __construct(private $handle, private readonly string $name)
    {
    }

    public static function output(): self
    {
        return new self(STDOUT, 'standard output');
    }

    public static function error(): self
    {
        return new self(STDERR, 'standard error');
    }

    public function write(string $text): void
    {
        if (@fwrite($this->handle, $text) === strlen($text) || $this->handle === STDERR) {
            return;
        }
        $failure = Failure::ofSystem("cannot write to $this->name");
        // A reader such as head(1) may leave once it has seen enough.
        if (!str_ends_with($failure->getMessage(), 'Broken pipe')) {
            throw $failure;
        }
    }

    /** Writes one line in the command's name. */
    public function say(string $message): void
    {
        $this->write('cowtrace: ' . Printable::line($message) . "\n");
    }

    /** Whether a person reads it as it is written, on a terminal of any kind. */
    public function isScreen(): bool
    {
        return stream_isatty($this->handle);
    }

    /** Whether it takes escape sequences. */
    public function isTerminal(): bool
    {
        return $this->isScreen() && getenv('TERM') !== 'dumb';
    }

    public function palette(): Palette
    {
        return new Palette($this->isTerminal() && (string) getenv('NO_COLOR') === '');
    }
}
