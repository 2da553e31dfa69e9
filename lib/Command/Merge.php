<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\OutputFile;
use Cowtrace\Format\Json;
use Cowtrace\Report\Inputs;
use Cowtrace\Report\LabelTable;

final class Merge implements Command
{
    public function help(): string
    {
        return <<<'TEXT'
            usage: cowtrace merge FILE_OR_FOLDER... --output FILE

            Adds saved reports up into one, as JSON. A folder stands for the *.json files in it. If one
            of them cannot be read, nothing is written.

              -o, --output FILE    Where the sum goes; - is standard output.
              --label TEXT         Read only the reports with this label, such as "GET /export".

            examples:
              cowtrace merge /var/tmp/cowtrace --output monday.json
              cowtrace merge week.json monday.json --output week.json

            TEXT;
    }

    public function options(): array
    {
        return ['--output', '--label'];
    }

    public function execute(Arguments $arguments): int
    {
        $names = $arguments->operands('reports, or a folder of them');
        $output = $arguments->value('--output') ?? throw $arguments->misuse('merge needs --output FILE');
        $destination = OutputFile::named($output);
        $report = Inputs::load($names, $output, $arguments->value('--label'));
        if ($report['run']['label'] !== null) {
            // One report alone comes back as it was.
            $report['labels'] = LabelTable::rowsOf($report);
        }
        $destination->write((new Json())->render($report));
        return 0;
    }
}
