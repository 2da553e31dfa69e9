<?php

declare(strict_types=1);

namespace Cowtrace\Console;

/** Colours text, or leaves it plain where it is not going to a terminal. */
final class Palette
{
    public function __construct(public readonly bool $coloured = false)
    {
    }

    public function paint(Style $style, string $text): string
    {
        return $this->coloured ? "\e[{$style->value}m$text\e[0m" : $text;
    }
}
