<?php

// An older application keeps its settings in global variables and looks them up by name.

declare(strict_types=1);

function loadSettings(int $count): void
{
    for ($i = 0; $i < $count; $i++) {
        $GLOBALS["setting$i"] = $i;
    }
}

function hasSetting(string $name): bool
{
    return isset($GLOBALS[$name]);
}

function countKnownSettings(): int
{
    $known = 0;
    for ($i = 0; $i < 200; $i++) {
        $known += (int) hasSetting('setting' . $i * 15);
    }

    return $known;
}

loadSettings(2000);
echo countKnownSettings(), "\n";
