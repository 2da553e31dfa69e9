<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;

/** One of cowtrace's subcommands. */
interface Command
{
    public function help(): string;

    /** @return list<string> */
    public function options(): array;

    /** Returns the exit status, or throws a Failure. */
    public function execute(Arguments $arguments): int;
}
