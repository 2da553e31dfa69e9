<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\Stream;
use Cowtrace\Php\TracedRun;
use Cowtrace\Report\Inputs;
use Cowtrace\Report\Verdict;

final class Run implements RunsScript
{
    public function help(): string
    {
        return <<<'TEXT'
            usage: cowtrace run [OPTIONS] SCRIPT [ARGS...]

            Traces a PHP script or phar, and prints the report on standard error. The script keeps its
            input, output, arguments and exit status. Ctrl-C gives the report so far. Options go
            before SCRIPT.

              -d NAME=VALUE        A PHP setting for the script, such as cowtrace.mode=light.
              --no-memory          Do not picture the heap, which makes the run faster.

            TEXT . Presentation::HELP . <<<'TEXT'

            examples:
              cowtrace run import.php data.csv
              cowtrace run --output report.html --charge-caller vendor vendor/bin/phpunit

            TEXT;
    }

    public function options(): array
    {
        return ['--define', '--no-memory', ...Presentation::OPTIONS];
    }

    public function execute(Arguments $arguments): int
    {
        $words = $arguments->operands('a script');
        $presentation = new Presentation($arguments, Stream::error(), [$words[0]]);
        $memory = 'cowtrace.memory=' . (int) !$arguments->has('--no-memory');
        $run = new TracedRun($words, [$memory, ...$arguments->values('--define')]);
        return $run->conclude(static function () use ($run, $presentation): void {
            $report = Inputs::load($run->reportFiles());
            $presentation->show($report);
            if ($presentation->output !== null && is_file($presentation->output)) {
                $headline = rtrim(Verdict::of($report)['headline'], '.');
                Stream::error()->say("$headline; the report is in $presentation->output");
            }
        });
    }
}
