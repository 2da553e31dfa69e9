<?php

// Adds up the widths of the parts of every loop statement in a parsed file.

declare(strict_types=1);

final class LoopNode
{
    public int $keyword = 3;
    public int $open = 1;
    public int $init = 7;
    public int $test = 9;
    public int $step = 4;
    public int $close = 1;

    public function __construct(public int $body)
    {
    }
}

function widthOf(LoopNode $node): int
{
    $width = 0;
    foreach ($node as $part) { // COPY
        $width += $part;
    }
    return $width;
}

function measureFile(int $loops): int
{
    $nodes = array_map(static fn (int $body): LoopNode => new LoopNode($body), range(1, $loops));

    return array_sum(array_map(widthOf(...), $nodes));
}

echo measureFile(200), "\n";
