<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** Prints its number when destroyed, then does its last wish or throws. */
final class Noisy
{
    public static int $made = 0;
    private int $number;

    public function __construct(private ?\Closure $lastWish = null, private bool $throws = false)
    {
        $this->number = ++self::$made;
    }

    public function __destruct()
    {
        echo "destroyed $this->number\n";
        if ($this->lastWish !== null) {
            attempt($this->lastWish);
        }
        if ($this->throws) {
            fail();
        }
    }

    public function __toString(): string
    {
        return "noisy$this->number";
    }
}
