<?php

// Adds records to a journal and takes a record back when it turns out to be too long.

declare(strict_types=1);

function writeJournal(int $records): string
{
    $journal = str_repeat("old entry\n", 20000);
    for ($i = 0; $i < $records; $i++) {
        $record = 'entry ' . $i * $i . "\n";
        if (strlen($record) <= 11) {
            $journal .= $record;
        }
    }

    return strlen($journal) . ' ' . crc32($journal);
}

echo writeJournal(200), "\n";
