<?php

declare(strict_types=1);

namespace Cowtrace\Console;

use Cowtrace\Failure;

/** A file that appears whole or not at all. A new one is readable by its owner only. */
final class OutputFile implements Destination
{
    private function __construct(private readonly string $name, private readonly string $path)
    {
    }

    /** Fails at once if the name cannot be written, before any long work is done for it. */
    public static function named(string $name): Destination
    {
        if ($name === '-') {
            return Stream::output();
        }
        $path = FileName::local($name);
        if (is_dir($path) || str_ends_with($path, '/')) {
            throw new Failure("cannot write $name: it names a folder");
        }
        $descriptor = FileName::descriptor($name);
        if ($descriptor !== null || (file_exists($path) && !is_file($path))) {
            $handle = @fopen($descriptor ?? $path, 'w') ?: throw Failure::ofSystem("cannot write $name");
            return new Stream($handle, $name);
        }
        $file = new self($name, realpath($path) ?: $path);
        unlink($file->createDraft());
        return $file;
    }

    public function write(string $text): void
    {
        $draft = $this->createDraft();
        if (is_file($this->path)) {
            @chmod($draft, fileperms($this->path));
        }
        if (@file_put_contents($draft, $text) !== strlen($text) || !@rename($draft, $this->path)) {
            $failure = Failure::ofSystem("cannot write $this->name");
            unlink($draft);
            throw $failure;
        }
    }

    public function palette(): Palette
    {
        return new Palette();
    }

    /** tempnam() would fall back on another folder, from which a rename is not atomic. */
    private function createDraft(): string
    {
        $draft = dirname($this->path) . '/.cowtrace-' . bin2hex(random_bytes(6));
        $mask = umask(0077);
        $handle = @fopen($draft, 'x');
        umask($mask);
        fclose($handle ?: throw Failure::ofSystem("cannot write $this->name"));
        return $draft;
    }
}
