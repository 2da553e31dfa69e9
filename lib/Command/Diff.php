<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\Stream;
use Cowtrace\Format\Difference;
use Cowtrace\Report\Inputs;

final class Diff implements Command
{
    public function help(): string
    {
        return <<<'TEXT'
            usage: cowtrace diff BEFORE AFTER [OPTIONS]

            Lists the sites that grew, shrank, came and went between two saved reports, with the
            peak and the retainers that grew, and exits 0. A site is still matched after its line has
            moved or the checkout is elsewhere.

              --top N              How many sites to list under each heading; by default all.

            TEXT . View::HELP . <<<'TEXT'

            example:
              cowtrace diff main.json branch.json

            TEXT;
    }

    public function options(): array
    {
        return ['--top', ...View::OPTIONS];
    }

    public function execute(Arguments $arguments): int
    {
        [$before, $after] = $arguments->operands('two reports, BEFORE and AFTER', 2, 2);
        $top = $arguments->count('--top') ?? PHP_INT_MAX;
        $view = new View($arguments);
        $reports = [$view->of(Inputs::load([$before])), $view->of(Inputs::load([$after]))];
        $output = Stream::output();
        $output->write((new Difference($reports[0], $reports[1], $top, $output->palette()))->render());
        return 0;
    }
}
