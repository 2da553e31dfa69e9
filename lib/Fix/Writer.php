<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

use Cowtrace\Failure;

/** Changes all the files of a changeset or none. Each is replaced in one step, by a draft that is on the disk. */
final class Writer
{
    /** @var list<string> */
    private array $drafts = [];

    private function __construct(private readonly Project $project)
    {
    }

    public static function write(Changeset $changes, Project $project): void
    {
        $writer = new self($project);
        Interruption::watch();
        try {
            $writer->replace($changes);
        } finally {
            foreach ($writer->drafts as $draft) {
                @unlink($draft);
            }
        }
    }

    private function replace(Changeset $changes): void
    {
        $new = $old = [];
        foreach ($changes->texts() as $path => $text) {
            $real = (string) realpath($path);
            if ($this->project->whyForeign($path) !== null || isset($new[$real])) {
                throw new Failure("$path is not the project's to change, or has two names; nothing was written");
            }
            $new[$real] = $this->draft($real, $text);
            // The way back must need no space.
            $old[$real] = count($changes->edits) > 1 ? $this->draft($real, $changes->originals[$path]) : '';
        }
        foreach ($changes->originals as $path => $original) {
            if (@file_get_contents($path) !== $original) {
                throw new Failure("{$this->project->nameOf($path)} has changed meanwhile; nothing was written");
            }
        }
        Interruption::check();
        $done = [];
        foreach ($new as $real => $draft) {
            if (!@rename($draft, $real)) {
                $failure = $this->failure($real);
                array_map(static fn (string $written): bool => rename($old[$written], $written), $done);
                throw $failure;
            }
            $done[] = $real;
        }
    }

    /** A neighbour of the file, with its owner and mode. */
    private function draft(string $path, string $text): string
    {
        $draft = dirname($path) . '/.cowtrace-' . bin2hex(random_bytes(6));
        $mask = umask(0077);
        $handle = @fopen($draft, 'x');
        umask($mask);
        $status = $handle === false ? false : @stat($path);
        $this->drafts[] = $draft;
        $whole = $handle && $status && @fwrite($handle, $text) === strlen($text) && @fsync($handle) && @fclose($handle)
            && (fileowner($draft) === $status['uid'] || @chown($draft, $status['uid']))
            && (filegroup($draft) === $status['gid'] || @chgrp($draft, $status['gid']))
            && @chmod($draft, $status['mode'] & 07777);
        return $whole ? $draft : throw $this->failure($path);
    }

    private function failure(string $path): Failure
    {
        $failure = Failure::ofSystem("cannot write {$this->project->nameOf($path)}");
        return new Failure("{$failure->getMessage()}; nothing was written");
    }
}
