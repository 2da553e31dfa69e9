<?php

// A function remembers every answer, and is never asked the same twice.

declare(strict_types=1);

function render(int $id): int
{
    static $known = [];
    $known["page $id"] ??= str_pad("page $id", 999); // HERE

    return strlen($known["page $id"]);
}

for ($id = 0; $id < 1500; $id++) {
    render($id);
}
