<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Console\FileName;
use Cowtrace\Failure;

/** A file that the program writes. Each run finds it as it was at first, and so does the user afterwards. */
final class ComparedFile
{
    private readonly string $path;
    private readonly ?string $copy;
    private readonly int $modified;
    private readonly int $mode;
    /** An older time than any that a write can give it. */
    private readonly int $untouched;

    public function __construct(public readonly string $name, Workspace $workspace)
    {
        $this->path = realpath(FileName::local($name)) ?: FileName::local($name);
        if (file_exists($this->path) && !is_file($this->path)) {
            throw new Failure("--compare: $name is no regular file; name each file that the program writes");
        }
        $this->copy = is_file($this->path) ? "{$workspace->newFolder()}/copy" : null;
        if ($this->copy !== null && !@copy($this->path, $this->copy)) {
            throw Failure::ofSystem("--compare: cannot keep a copy of $name");
        }
        [$this->modified, $this->mode] = [(int) @filemtime($this->path), (int) @fileperms($this->path)];
        $this->untouched = min($this->modified, time() - 2);
    }

    public function prepare(): void
    {
        $this->restore();
        $this->copy === null || @touch($this->path, $this->untouched);
    }

    /** A digest of what a run has written; null if it wrote nothing. */
    public function written(): ?string
    {
        clearstatcache();
        return is_file($this->path) && filemtime($this->path) !== $this->untouched
            ? (string) @sha1_file($this->path)
            : null;
    }

    public function restore(): void
    {
        clearstatcache();
        if ($this->copy === null) {
            is_file($this->path) && @unlink(realpath($this->path) ?: $this->path);
            return;
        }
        if (@sha1_file($this->path) !== sha1_file($this->copy) && !@copy($this->copy, $this->path)) {
            throw Failure::ofSystem("--compare: cannot put $this->name back as it was");
        }
        @chmod($this->path, $this->mode);
        @touch($this->path, $this->modified);
    }
}
