<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Failure;

/** The private temporary folder of a trial. */
final class Workspace
{
    public readonly string $path;
    private int $folders = 0;

    public function __construct()
    {
        $this->path = (realpath(sys_get_temp_dir()) ?: sys_get_temp_dir()) . '/cowtrace-' . bin2hex(random_bytes(8));
        if (!@mkdir($this->path, 0700)) {
            throw Failure::ofSystem('cannot make a folder in ' . sys_get_temp_dir());
        }
    }

    /** All have names of one length, so that they take the same memory in the program. */
    public function newFolder(): string
    {
        $folder = sprintf('%s/%06d', $this->path, $this->folders++);
        return @mkdir($folder) ? $folder : throw Failure::ofSystem("cannot write to $this->path");
    }

    public function remove(?string $folder = null): void
    {
        $folder ??= $this->path;
        foreach (array_diff(@scandir($folder) ?: [], ['.', '..']) as $name) {
            @unlink("$folder/$name") || $this->remove("$folder/$name");
        }
        @rmdir($folder);
    }
}
