<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** Magic properties that are read by value. */
final class Magic
{
    private array $values;

    public function __construct(array $rows, string $word)
    {
        $this->values = ['rows' => $rows, 'word' => $word];
    }

    public function __get(string $name): mixed
    {
        return $this->values[$name];
    }

    public function __set(string $name, mixed $value): void
    {
        $this->values[$name] = $value;
    }
}
