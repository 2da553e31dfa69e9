<?php

// A chain of SIZE objects. The other holder of each copied array is at its far end.

declare(strict_types=1);

final class Node
{
    public ?Node $next = null;
    public array $rows = [];
}

/** @return array{Node, array} the first node, and the array that the last one holds */
function buildChain(int $length): array
{
    $first = $last = new Node();
    for ($i = 1; $i < $length; $i++) {
        $last = $last->next = new Node();
    }
    $last->rows = range(1, 10000);
    return [$first, $last->rows];
}

function copyOften(array $rows, int $times): int
{
    for ($i = 0; $i < $times; $i++) {
        $copy = $rows;
        $copy[0] = $i;
    }
    return $copy[0];
}

// The collector would follow the chain by recursion, as would freeing it from its head.
gc_disable();
[$chain, $rows] = buildChain((int) getenv('SIZE'));
echo copyOften($rows, intdiv((int) getenv('SIZE'), 1000)), "\n";
while ($chain) {
    $chain = $chain->next;
}
