<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\Stream;
use Cowtrace\Php\TracedRun;
use Cowtrace\Report\Verdict;

final class Run implements RunsScript
{
    /** The user's own line may lie far above a framework's. */
    private const STACK_DEPTH = 128;

    public function help(): string
    {
        return <<<'TEXT'
            usage: cowtrace run [OPTIONS] COMMAND [ARGS...]

            Traces a PHP script, a phar or any command, with every PHP process that it starts, and prints
            one report on standard error. The command keeps its input, output, arguments and exit status.
            Ctrl-C gives the report so far. Options go before COMMAND.

              -d NAME=VALUE        A PHP setting for the script, such as cowtrace.mode=light.
              --no-memory          Do not picture the heap, which makes the run faster.
              --no-children        Trace only the script and its forks.

            TEXT . Presentation::HELP . <<<'TEXT'

            examples:
              cowtrace run import.php data.csv
              cowtrace run php artisan export
              cowtrace run --output report.html --charge-caller vendor vendor/bin/phpunit

            TEXT;
    }

    public function options(): array
    {
        return ['--define', '--no-memory', '--no-children', ...Presentation::OPTIONS];
    }

    public function execute(Arguments $arguments): int
    {
        $words = $arguments->operands('a script or a command');
        $presentation = new Presentation($arguments, Stream::error(), self::inputs($words));
        $memory = 'cowtrace.memory=' . (int) !$arguments->has('--no-memory');
        $events = 'cowtrace_command.events=' . (int) $presentation->showsEvents();
        $depth = get_cfg_var('cowtrace.stack_depth') === false ? ['cowtrace.stack_depth=' . self::STACK_DEPTH] : [];
        $children = !$arguments->has('--no-children');
        $run = new TracedRun($words, [$memory, $events, ...$depth, ...$arguments->values('--define')], $children);
        return $run->conclude(static function () use ($run, $presentation): void {
            // Reports are large and have no cycles.
            gc_disable();
            $report = $run->report();
            $presentation->show($report);
            if ($presentation->output !== null && is_file($presentation->output)) {
                $headline = rtrim(Verdict::of($report)['headline'], '.');
                Stream::error()->say("$headline; the report is in $presentation->output");
            }
        });
    }

    /**
     * @param non-empty-list<string> $words
     * @return list<string> the files that --output must not replace
     */
    private static function inputs(array $words): array
    {
        return [$words[0], ...array_filter($words, static fn (string $word): bool => str_ends_with($word, '.php'))];
    }
}
