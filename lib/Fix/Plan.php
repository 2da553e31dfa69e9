<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

/** The patches for a report, which can all be applied together, and the remedies that got none. */
final class Plan
{
    private const TRIVIAL_BYTES = 64 * 1024;
    private const TRIVIAL_SHARE = 0.01;

    /**
     * @param list<Patch> $patches
     * @param list<Refusal> $refusals
     * @param ?string $caveat a sentence on why the report may not tell all
     */
    public function __construct(
        public readonly array $patches,
        public readonly array $refusals = [],
        public readonly ?string $caveat = null,
    ) {
    }

    /** Whether it would remove next to nothing, by itself and beside the report's other remedies. */
    public function isTrivial(Patch $patch): bool
    {
        $all = array_sum(array_column(array_column([...$this->patches, ...$this->refusals], 'remedy'), 'bytes'));
        return $patch->remedy !== null && $patch->remedy->bytes < min(self::TRIVIAL_BYTES, self::TRIVIAL_SHARE * $all);
    }
}
