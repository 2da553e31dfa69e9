<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Failure;

/**
 * The command's standard input, which every run gets from its start. A pipe is read only as far as
 * a run takes it, since it may never end. A terminal gives nothing.
 */
final class Input
{
    private const CHUNK = 65536;

    /** Where a regular file starts; null for anything else. */
    private readonly ?int $start;
    /** @var resource what has come through the pipe so far */
    private $recording;
    private bool $ended;
    private int $given = 0;

    public function __construct(Workspace $workspace)
    {
        $status = @fstat(STDIN);
        $this->start = $status && ($status['mode'] & 0170000) === 0100000 ? (int) ftell(STDIN) : null;
        $this->ended = $status === false || stream_isatty(STDIN);
        $this->recording = @fopen("$workspace->path/input", 'a+e') ?: throw Failure::ofSystem('cannot keep the input');
        stream_set_read_buffer(STDIN, 0);
    }

    /** @return resource|list<string> for proc_open() */
    public function rewind(): mixed
    {
        $this->given = 0;
        if ($this->start === null) {
            return ['pipe', 'r'];
        }
        fseek(STDIN, $this->start);
        return STDIN;
    }

    /** Whether the run has had all that there is so far. */
    public function isDrained(): bool
    {
        return $this->given === (fstat($this->recording)['size'] ?? 0);
    }

    public function isAtEnd(): bool
    {
        return $this->ended && $this->isDrained();
    }

    /** Once STDIN is ready. */
    public function record(): void
    {
        $chunk = (string) @fread(STDIN, self::CHUNK);
        $this->ended = $chunk === '';
        if (@fwrite($this->recording, $chunk) !== strlen($chunk)) {
            throw Failure::ofSystem('cannot keep the input');
        }
    }

    /**
     * Returns false once the run has closed its end.
     *
     * @param resource $pipe which does not block
     */
    public function feed($pipe): bool
    {
        $written = @fwrite($pipe, (string) stream_get_contents($this->recording, self::CHUNK, $this->given));
        $this->given += (int) $written;
        return $written !== false;
    }
}
