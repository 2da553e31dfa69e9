<?php

declare(strict_types=1);

namespace Cowtrace\Console;

/** The terminal's colours, by their SGR codes. */
enum Style: int
{
    case Bold = 1;
    case Dim = 2;
    case Red = 31;
    case Green = 32;
    case Cyan = 36;
}
