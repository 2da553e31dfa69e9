<?php

declare(strict_types=1);

namespace Cowtrace\Bench;

/** A script to measure, at one size. */
final class Program
{
    public readonly string $name;

    /** @param array<string, int|float> $size the environment that tells the script its size */
    public function __construct(public readonly string $path, public readonly array $size)
    {
        $this->name = basename($path, '.php');
    }

    public function id(): string
    {
        return implode('-', [$this->name, ...$this->size]);
    }
}
