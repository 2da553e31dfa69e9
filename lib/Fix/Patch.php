<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

/** A change of the source that follows a remedy, or the user's own. */
final class Patch
{
    /**
     * @param ?Remedy $remedy null for the user's own
     * @param array<string, string> $conditions the words of those that remain, by code
     * @param ?Changeset $sideBySide for a local rewrite, code that runs the old and the new statement and compares them
     */
    public function __construct(
        public readonly string $file,
        public readonly int $line,
        public readonly Changeset $changes,
        public readonly ?Remedy $remedy = null,
        public readonly array $conditions = [],
        public readonly ?Changeset $sideBySide = null,
    ) {
    }

    public function isProved(): bool
    {
        return $this->remedy !== null && $this->conditions === [];
    }

    /** Where another remedy has led to the same change, it needs the conditions of both. */
    public function alsoFor(self $other): self
    {
        $conditions = $this->conditions + $other->conditions;
        return new self($this->file, $this->line, $this->changes, $this->remedy, $conditions, $this->sideBySide);
    }

    /** @param array<self> $patches */
    public static function together(array $patches): Changeset
    {
        return (new Changeset())->with(...array_column($patches, 'changes'));
    }
}
