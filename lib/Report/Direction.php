<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** What happened to a site between two reports. */
enum Direction
{
    case Grew;
    case Came;
    case Shrank;
    case Went;
    case Unchanged;
}
