<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\Stream;
use Cowtrace\Format\Explanation;
use Cowtrace\Php\TracedRun;
use Cowtrace\Report\Paths;

final class Explain implements RunsScript
{
    private const REPEATS = 3;

    /** The optimizer is off because it removes variables, and copies with them. */
    private const SETTINGS = ['cowtrace.mode=full', 'cowtrace.steps=1', 'cowtrace.min_bytes=0', 'opcache.enable_cli=0'];

    public function help(): string
    {
        return <<<'TEXT'
            usage: cowtrace explain [OPTIONS] SCRIPT [ARGS...]

            Runs a small script, then prints its statements in the order in which they ran. Under each
            are the arrays, strings and objects, in variables and properties: their refcounts, which are
            references, which share one value, and where a copy happened. Options go before SCRIPT.

              --repeats N          How often to show a line that runs again and again; 3 by default.
              -d NAME=VALUE        A PHP setting for the script, such as cowtrace.max_events=50000.

            example:
              cowtrace explain example.php

            TEXT;
    }

    public function options(): array
    {
        return ['--repeats', '--define'];
    }

    public function execute(Arguments $arguments): int
    {
        $words = $arguments->operands('a script');
        $output = Stream::output();
        $explanation = new Explanation($arguments->count('--repeats') ?? self::REPEATS, $output->palette());
        // With -e, PHP compiles an EXT_STMT opcode before each statement.
        $run = new TracedRun($words, [...self::SETTINGS, ...$arguments->values('--define')], false, ['-e']);
        return $run->conclude(static function () use ($run, $output, $explanation): void {
            $report = Paths::restoreBytes($run->ownReport());
            $output->write($explanation->render($report));
        });
    }
}
