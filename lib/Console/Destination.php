<?php

declare(strict_types=1);

namespace Cowtrace\Console;

/** Where a result goes: a standard stream or a file. */
interface Destination
{
    public function write(string $text): void;

    public function palette(): Palette;
}
