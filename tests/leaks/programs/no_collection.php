<?php

// A collection is replaced by a longer one for each row, and then used.

declare(strict_types=1);

final class Collection implements IteratorAggregate
{
    public function __construct(private array $items = [])
    {
    }

    public function with(int $id): self
    {
        return new self([...$this->items, str_pad("row $id", 8000)]);
    }

    public function getIterator(): Iterator
    {
        return new ArrayIterator($this->items);
    }
}

function export(): string
{
    for ($lines = new Collection(), $id = 0; $id < 200; $id++) {
        $lines = $lines->with($id);
    }

    return $lines::class;
}

export();
