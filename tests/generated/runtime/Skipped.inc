<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** A parameter's default. PHP works it out under a stand-in frame when a named argument skips it. */
final class Skipped
{
    private static ?\Closure $work = null;

    public function __construct(array $rows = [1])
    {
        $rows[] = 2;
        [$work, self::$work] = [self::$work, null];
        $work();
    }

    /** Returns a function whose first default does the work. */
    public static function doing(\Closure $work): \Closure
    {
        self::$work = $work;

        return self::take(...);
    }

    private static function take(self $skipped = new self(), mixed $given = null): void
    {
    }
}
