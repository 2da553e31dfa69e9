<?php

// A small leak beside batches that are far larger.

declare(strict_types=1);

final class Importer
{
    private array $batch = [];
    private array $errors = [];

    public function add(int $id): void
    {
        $this->batch[] = str_pad("row $id", 4000);
        $this->errors[] = str_pad("warning $id", 200); // HERE
        $this->batch = count($this->batch) < 700 ? $this->batch : [];
    }
}

function work(Importer $importer): void
{
    for ($id = 0; $id < 6000; $id++) {
        $importer->add($id);
    }
}

work(new Importer());
