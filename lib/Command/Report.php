<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\Stream;
use Cowtrace\Report\Inputs;

final class Report implements Command
{
    public function help(): string
    {
        return <<<'TEXT'
            usage: cowtrace report FILE... [OPTIONS]

            Shows a saved report on standard output. Several files, or a folder of them, are added up
            first. A FILE of - is standard input.

              --label TEXT         Read only the reports with this label, such as "GET /export".

            TEXT . Presentation::HELP . <<<'TEXT'

            examples:
              cowtrace report report.json --top 20
              cowtrace report /var/tmp/cowtrace --output report.html

            TEXT;
    }

    public function options(): array
    {
        return ['--label', ...Presentation::OPTIONS];
    }

    public function execute(Arguments $arguments): int
    {
        $names = $arguments->operands('a report');
        $presentation = new Presentation($arguments, Stream::output(), $names);
        $presentation->show(Inputs::load($names, $presentation->output, $arguments->value('--label')));
        return 0;
    }
}
