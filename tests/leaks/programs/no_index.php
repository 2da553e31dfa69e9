<?php

// An index is built and then asked.

declare(strict_types=1);

final class Index
{
    private array $words = [];

    public function add(int $id): void
    {
        $this->words["word $id"] = str_pad("entry $id", 999);
    }

    public function has(int $id): bool
    {
        return isset($this->words["word $id"]);
    }
}

$index = new Index();
for ($id = 0; $id < 1500; $id++) {
    $index->add($id);
}
for ($id = 0; $id < 20000; $id++) {
    $index->has($id % 1500);
}
