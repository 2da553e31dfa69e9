<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** The offsets `rows` and `word`, through ArrayAccess. */
final class Offsets implements \ArrayAccess
{
    private array $values;

    public function __construct(array $rows, string $word)
    {
        $this->values = ['rows' => $rows, 'word' => $word];
    }

    public function offsetExists(mixed $offset): bool
    {
        return isset($this->values[$offset]);
    }

    public function &offsetGet(mixed $offset): mixed
    {
        return $this->values[$offset];
    }

    public function offsetSet(mixed $offset, mixed $value): void
    {
        $this->values[$offset] = $value;
    }

    public function offsetUnset(mixed $offset): void
    {
        unset($this->values[$offset]);
    }
}
