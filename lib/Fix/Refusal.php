<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

/** A remedy that has no patch. */
final class Refusal
{
    public function __construct(public readonly Remedy $remedy, public readonly string $why)
    {
    }
}
