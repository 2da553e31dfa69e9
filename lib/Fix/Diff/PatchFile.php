<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Diff;

use Cowtrace\Console\FileName;
use Cowtrace\Failure;
use Cowtrace\Fix\Changeset;
use Cowtrace\Fix\Edit;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Project;

/** Reads the user's own change: a unified diff of files that exist, as `git diff` or `diff -u` writes it. */
final class PatchFile
{
    private const MAX_BYTES = 16 * 1024 * 1024;
    private const HUNK = '/^@@ -(\d{1,9})(?:,(\d+))? \+\d+(?:,(\d+))? @@/';

    /** @var list<string> */
    private readonly array $lines;
    private int $at = 0;

    private function __construct(private readonly string $name, private readonly Project $project)
    {
        $path = FileName::descriptor($name) ?? FileName::local($name);
        $text = is_dir($path)
            ? throw $this->failure('is a folder')
            : @file_get_contents($path, length: self::MAX_BYTES + 1);
        if ($text === false) {
            throw Failure::ofSystem("cannot read $name");
        } elseif (strlen($text) > self::MAX_BYTES) {
            throw $this->failure('is larger than the limit for a diff, 16 MB');
        } elseif (preg_match('/^(\xFF\xFE|\xFE\xFF)/', $text)) {
            throw $this->failure('was saved as UTF-16, as Windows PowerShell does; save it as UTF-8');
        }
        // A diff marks a missing last line end itself, so here an editor has dropped it.
        $this->lines = Unified::lines((string) preg_replace('/^\xEF\xBB\xBF/', '', $text) . "\n");
    }

    public static function read(string $name, Project $project): Patch
    {
        return (new self($name, $project))->patch();
    }

    private function patch(): Patch
    {
        $changes = new Changeset();
        while (($line = $this->lines[$this->at++] ?? null) !== null) {
            if (preg_match('/^(rename from|copy from|new file mode|deleted file mode|GIT binary patch)\b/', $line)) {
                throw $this->addsOrRemoves();
            }
            if (str_starts_with($line, '--- ') && str_starts_with($this->lines[$this->at] ?? '', '+++ ')) {
                $path = $this->path(self::nameIn($line), self::nameIn($this->lines[$this->at++]));
                $changes = $changes->then($this->changesOf($path, $changes->texts()[$path] ?? null));
            }
        }
        foreach (array_filter($changes->edits) as $path => $edits) {
            $before = substr($changes->originals[$path], 0, Edit::sorted($edits)[0]->start);
            return new Patch($path, substr_count($before, "\n") + 1, $changes);
        }
        throw $this->failure('holds no unified diff; make one with git diff or diff -u');
    }

    private function changesOf(string $path, ?string $text): Changeset
    {
        $text ??= @file_get_contents($path);
        $lines = $text === false ? throw Failure::ofSystem("cannot read $path") : Unified::lines($text);
        $edits = [];
        for ($earliest = 0; ($hunk = $this->hunk()) !== null; $earliest = $index + $hunk->oldLength()) {
            $index = $hunk->find($lines, $earliest) ?? throw $this->failure(
                "does not fit {$this->project->nameOf($path)} at line " . ($hunk->index + 1)
                . '; the file has to be as it was before the change'
            );
            array_push($edits, ...$hunk->edits($lines, $index));
        }
        return Changeset::of($path, $text, ...$edits);
    }

    private function hunk(): ?Hunk
    {
        if (!preg_match(self::HUNK, $this->lines[$this->at] ?? '', $head, PREG_UNMATCHED_AS_NULL)) {
            return null;
        }
        [$old, $new] = [(int) ($head[2] ?? 1), (int) ($head[3] ?? 1)];
        $index = (int) $head[1] - (int) ($old > 0);
        $rows = [];
        for ($this->at++; $old > 0 || $new > 0; $this->at++) {
            $line = $this->lines[$this->at] ?? 'end';
            // Editors strip the space that marks an empty line of context.
            [$mark, $text] = trim($line, "\r\n") === '' ? [' ', $line] : [$line[0], substr($line, 1)];
            [$old, $new] = [$old - (int) ($mark !== '+'), $new - (int) ($mark !== '-')];
            if (!str_contains(' +-', $mark) || min($old, $new) < 0) {
                throw $this->failure('is cut off or damaged at line ' . min($this->at + 1, count($this->lines)));
            }
            $unended = str_starts_with($this->lines[$this->at + 1] ?? '', '\\');
            $this->at += (int) $unended;
            $rows[] = [$mark, $unended ? rtrim($text, "\r\n") : $text];
        }
        return preg_match('/^(?!--- |\+\+\+ |-- ?\r?$)[-+]/', $this->lines[$this->at] ?? '')
            ? throw $this->failure('has more lines than its hunk says, at line ' . ($this->at + 1))
            : new Hunk($index, $rows);
    }

    private static function nameIn(string $header): string
    {
        preg_match('/^... (?|"((?:[^"\\\\]|\\\\.)*)"()|([^\t\r\n]*))/', $header, $name);
        return isset($name[2]) ? stripcslashes($name[1]) : $name[1] ?? '';
    }

    /** Of `diff -u x.php new.php` the file is the first, and of `diff -u x.php.orig x.php` the second. */
    private function path(string $old, string $new): string
    {
        if (in_array('/dev/null', [$old, $new], true)) {
            throw $this->addsOrRemoves();
        }
        $root = $this->project->root;
        $inner = static fn (string $name): string => explode('/', $name, 2)[1] ?? $name;
        $paths = $old !== $new && $inner($old) === $inner($new) ? ["$root/{$inner($old)}"] : [];
        foreach (preg_match('/(\.orig|\.bak|\.old|~)$/D', $old) ? [$new] : [$old, $new] as $name) {
            $paths[] = str_starts_with($name, '/') ? $name : "$root/$name";
        }
        foreach ([...$paths, "$root/{$inner($old)}", "/{$inner($old)}"] as $path) {
            if (@is_file($path)) {
                return (string) realpath($path);
            }
        }
        throw $this->failure("names $old, which is not in $root");
    }

    private function addsOrRemoves(): Failure
    {
        return $this->failure('adds, moves or deletes a file; a trial can only change files that exist');
    }

    private function failure(string $problem): Failure
    {
        return new Failure("$this->name $problem");
    }
}
