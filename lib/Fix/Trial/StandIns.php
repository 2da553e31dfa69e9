<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Failure;
use Cowtrace\Fix\Changeset;

/** A folder of patched texts, which the extension compiles in place of the files; see src/api/patches.h. */
final class StandIns
{
    public readonly string $folder;

    public function __construct(Workspace $workspace, private readonly Changeset $changes = new Changeset())
    {
        $this->folder = $workspace->newFolder();
        foreach ($changes->texts() as $path => $text) {
            if (@file_put_contents("$this->folder/" . sha1($path), $text) !== strlen($text)) {
                throw Failure::ofSystem("cannot write to $this->folder");
            }
        }
    }

    /** @return list<string> */
    public function paths(): array
    {
        return $this->changes->paths();
    }

    /** @return list<string> the files that no run has compiled */
    public function unused(): array
    {
        $isUnused = fn (string $path): bool => !is_file("$this->folder/" . sha1($path) . '.used');
        return array_values(array_filter($this->paths(), $isUnused));
    }

    /** Whether any PHP has run that would have taken them. */
    public function wereInReach(): bool
    {
        return is_file("$this->folder/reached");
    }

    public function wereIgnored(): bool
    {
        return $this->unused() === $this->paths();
    }
}
