<?php

declare(strict_types=1);

namespace Cowtrace\Php;

enum ProgramKind
{
    /** A PHP script or a phar. */
    case Script;
    /** The binary that the command itself runs on. */
    case ThisPhp;
    case Other;
}
