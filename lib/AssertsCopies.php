<?php

declare(strict_types=1);

namespace Cowtrace;

use Cowtrace\Testing\Leak;
use Cowtrace\Testing\Measurement;
use Cowtrace\Testing\Outcome;

/** Budgets for copies and memory in a PHPUnit test case. A failure shows the lines or retainers that did it. */
trait AssertsCopies
{
    /** Asserts that $work copies no array and no string. */
    public static function assertNoCopies(callable $work, string $message = ''): void
    {
        Outcome::assert(Measurement::copiesOver(null, $work), $message);
    }

    /** Asserts that the copies that $work makes come to no more than $bytes. */
    public static function assertCopiesAtMost(int $bytes, callable $work, string $message = ''): void
    {
        if ($bytes < 0) {
            throw new \ValueError('assertCopiesAtMost(): Argument #1 ($bytes) must be 0 or more');
        }
        Outcome::assert(Measurement::copiesOver($bytes, $work), $message);
    }

    /** Asserts that $work never takes memory_get_usage() more than $bytes above its value at entry. */
    public static function assertPeakAtMost(int $bytes, callable $work, string $message = ''): void
    {
        if ($bytes < 0) {
            throw new \ValueError('assertPeakAtMost(): Argument #1 ($bytes) must be 0 or more');
        }
        Outcome::assert(Measurement::peakOver($bytes, $work), $message);
    }

    /** Asserts that after one call to warm up, further calls of $work retain nothing more. */
    public static function assertNoLeak(callable $work, string $message = ''): void
    {
        Outcome::assert(Leak::of($work), $message);
    }
}
