<?php

// Reads the property.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$point = new class {
    public int $x = 1;
    public int $y = 2;
    public string $label = 'here';
};
$name = 'y';
for ($sum = 0, $i = 0; $i < 4000000 * $scale; $i++) {
    $sum += $point->$name;
}
echo $sum, "\n";
