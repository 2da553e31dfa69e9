<?php

declare(strict_types=1);

final class Stock
{
    public function __construct(private array $counts)
    {
    }

    public function set(int $item, int $count): void
    {
        $counts = $this->counts;
        $counts[$item] = $count;
        $this->counts = $counts;
    }
}
