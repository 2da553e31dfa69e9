<?php

declare(strict_types=1);

namespace Cowtrace\Command;

/** A command whose first operand is a script, to which all later words belong. */
interface RunsScript extends Command
{
}
