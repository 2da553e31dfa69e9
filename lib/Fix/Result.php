<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

use Cowtrace\Fix\Trial\Gain;

/** A patch, and what is known of it. */
final class Result
{
    /**
     * @param ?string $why it did not pass, as the rest of a line that starts with its place
     * @param int $comparisons how often the old and the new statement gave the same result
     * @param list<string> $notes what the trial did not cover, as sentences
     */
    public function __construct(
        public readonly Patch $patch,
        public readonly Status $status = Status::Untried,
        public readonly ?string $why = null,
        public readonly ?Gain $gain = null,
        public readonly int $comparisons = 0,
        public readonly array $notes = [],
    ) {
    }

    /** Whether --apply may write it. */
    public function isSafe(): bool
    {
        return $this->why === null && ($this->status === Status::Passed || $this->patch->isProved());
    }
}
