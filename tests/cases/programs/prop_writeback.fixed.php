<?php

// A mutable vector whose elements are overwritten one at a time.

declare(strict_types=1);

final class MutableVector
{
    public function __construct(private array $storage)
    {
    }

    public function set(int $index, int $value): void
    {
        $this->storage[$index] = $value;
    }

    public function sum(): int
    {
        return array_sum($this->storage);
    }
}

function fillVector(MutableVector $vector): int
{
    for ($i = 0; $i < 200; $i++) {
        $vector->set($i * 7, $i);
    }
    return $vector->sum();
}

echo fillVector(new MutableVector(range(1, 2000))), "\n";
