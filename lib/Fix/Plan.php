<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

/** The patches for a report, which can all be applied together, and the remedies that got none. */
final class Plan
{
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
}
