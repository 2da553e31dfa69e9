<?php

// Rows are gathered all through the run, and added up at its very end.

declare(strict_types=1);

final class Report
{
    private array $rows = [];

    public function add(string $row): void
    {
        $this->rows[] = $row;
    }

    public function size(): int
    {
        $size = 0;
        foreach ($this->rows as $row) {
            $size += strlen($row);
        }

        return $size;
    }
}

$report = new Report();
for ($id = 0; $id < 1500; $id++) {
    $report->add(str_pad("row $id", 999));
}
echo $report->size(), "\n";
