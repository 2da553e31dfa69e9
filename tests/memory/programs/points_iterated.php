<?php

// A foreach over each object leaves it with a table of its properties.

declare(strict_types=1);

final class Point
{
    public function __construct(public int $x, public int $y, public int $z)
    {
    }
}

$points = [];
for ($i = 0; $i < 20000; $i++) {
    $points[] = new Point($i, $i + 1, $i + 2);
}
$sum = 0;
foreach ($points as $point) {
    foreach ($point as $coordinate) { // MADE
        $sum += $coordinate;
    }
}
echo $sum, "\n";
