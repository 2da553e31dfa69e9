<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** The magic properties `rows` and `word`, which are read by reference. */
final class Lender
{
    public function __construct(private mixed $secretRows = null, private mixed $secretWord = null)
    {
    }

    public function &__get(string $name): mixed
    {
        return $this->{'secret' . ucfirst($name)};
    }

    public function __set(string $name, mixed $value): void
    {
        $this->{'secret' . ucfirst($name)} = $value;
    }
}
