<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

/** How far a patched program may go before it counts as hanging. */
final class Limit
{
    private const GRACE_SECONDS = 3;
    private const GRACE_BYTES = 1 << 20;
    private const FACTOR = 5;

    public function __construct(public readonly float $seconds = INF, public readonly float $bytes = INF)
    {
    }

    /** @param int $slowdown how many times slower the run has reason to be */
    public static function after(Run $unchanged, int $slowdown = 1): self
    {
        return new self(
            (self::GRACE_SECONDS + self::FACTOR * $unchanged->seconds) * $slowdown,
            self::GRACE_BYTES + self::FACTOR * $unchanged->printed,
        );
    }
}
