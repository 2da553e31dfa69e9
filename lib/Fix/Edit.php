<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

/** Replaces the bytes of a text from $start up to $end. */
final class Edit
{
    public function __construct(public readonly int $start, public readonly int $end, public readonly string $text)
    {
    }

    public static function insert(int $at, string $text): self
    {
        return new self($at, $at, $text);
    }

    /** One edit that makes $old into $new, and leaves out what they start and end with alike. */
    public static function between(string $old, string $new): self
    {
        $head = strspn($old ^ $new, "\0");
        $tail = strspn(strrev(substr($old, $head)) ^ strrev(substr($new, $head)), "\0");
        return new self($head, strlen($old) - $tail, substr($new, $head, strlen($new) - $tail - $head));
    }

    /**
     * Insertions at one place keep their order.
     *
     * @param list<self> $edits
     * @return list<self>
     */
    public static function sorted(array $edits): array
    {
        usort($edits, static fn (self $a, self $b): int => [$a->start, $a->end] <=> [$b->start, $b->end]);
        return $edits;
    }

    /** @param list<self> $edits which do not overlap */
    public static function apply(string $text, array $edits): string
    {
        $result = '';
        $at = 0;
        foreach (self::sorted($edits) as $edit) {
            $result .= substr($text, $at, $edit->start - $at) . $edit->text;
            $at = $edit->end;
        }
        return $result . substr($text, $at);
    }

    public function overlaps(self $other): bool
    {
        return $this->start < $other->end && $other->start < $this->end;
    }

    /**
     * The same edit, of the text as it is after others.
     *
     * @param list<self> $others
     */
    public function after(array $others): self
    {
        $shift = 0;
        foreach ($others as $other) {
            $shift += $other->end <= $this->start ? strlen($other->text) - ($other->end - $other->start) : 0;
        }
        return new self($this->start + $shift, $this->end + $shift, $this->text);
    }
}
