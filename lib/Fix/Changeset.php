<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

/** Edits of some files, with the texts that they were made for. */
final class Changeset
{
    /**
     * @param array<string, string> $originals by path
     * @param array<string, list<Edit>> $edits by path
     */
    public function __construct(public readonly array $originals = [], public readonly array $edits = [])
    {
    }

    public static function of(string $path, string $original, Edit ...$edits): self
    {
        return $edits === [] ? new self() : new self([$path => $original], [$path => array_values($edits)]);
    }

    public function with(self ...$others): self
    {
        [$originals, $edits] = [$this->originals, $this->edits];
        foreach ($others as $other) {
            $originals += $other->originals;
            $edits = array_merge_recursive($edits, $other->edits);
        }
        return new self($originals, $edits);
    }

    /** These changes and then those of $later, which were made for the texts that these give. */
    public function then(self $later): self
    {
        [$originals, $edits] = [$this->originals + $later->originals, $this->edits + $later->edits];
        foreach (array_intersect_key($later->texts(), $this->edits) as $path => $text) {
            $edits[$path] = [Edit::between($originals[$path], $text)];
        }
        return new self($originals, $edits);
    }

    /** Whether no two of its edits overlap. */
    public function isOrderly(): bool
    {
        foreach (array_map(Edit::sorted(...), $this->edits) as $edits) {
            foreach (array_slice($edits, 1) as $before => $edit) {
                if ($edit->start < $edits[$before]->end) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The same changes, of the files as they are after $earlier. */
    public function after(self $earlier): self
    {
        $edits = [];
        foreach ($this->edits as $path => $own) {
            $edits[$path] = array_map(static fn (Edit $edit): Edit => $edit->after($earlier->edits[$path] ?? []), $own);
        }
        return new self(array_intersect_key($earlier->texts(), $edits) + $this->originals, $edits);
    }

    public function overlaps(self $other): bool
    {
        foreach (array_intersect_key($this->edits, $other->edits) as $path => $edits) {
            foreach ($edits as $edit) {
                if (array_filter($other->edits[$path], $edit->overlaps(...)) !== []) {
                    return true;
                }
            }
        }
        return false;
    }

    /** @return list<string> */
    public function paths(): array
    {
        return array_keys($this->edits);
    }

    /** @return array<string, string> each file's new text, by path */
    public function texts(): array
    {
        $texts = [];
        foreach ($this->edits as $path => $edits) {
            $texts[$path] = Edit::apply($this->originals[$path], $edits);
        }
        return $texts;
    }
}
