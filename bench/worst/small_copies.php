<?php

// SIZE copies of a three-element list, at one site, with ten frames on the stack.

declare(strict_types=1);

function copyOften(int $times): int
{
    $row = range(1, 3);
    for ($i = 0; $i < $times; $i++) {
        $copy = $row;
        $copy[0] = $i;
    }
    return $copy[0];
}

function descend(int $times): int
{
    // The backtrace lacks the outermost frame, and copyOften() adds one more.
    return count(debug_backtrace()) + 2 < 10 ? descend($times) : copyOften($times);
}

echo descend((int) getenv('SIZE')), "\n";
