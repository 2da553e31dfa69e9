<?php

declare(strict_types=1);

namespace Cowtrace;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\Stream;
use Cowtrace\Php\Restart;

/** The cowtrace command: chooses the subcommand, and turns a Failure into one line and a status. */
final class Application
{
    private const COMMANDS = [
        'run' => Command\Run::class,
        'fix' => Command\Fix::class,
        'report' => Command\Report::class,
        'merge' => Command\Merge::class,
        'diff' => Command\Diff::class,
        'check' => Command\Check::class,
        'explain' => Command\Explain::class,
    ];

    private const HELP = <<<'TEXT'
        cowtrace shows where a PHP program copies, who keeps its memory, and what to change.

        usage: cowtrace COMMAND [OPTIONS]

          run       Trace a script and report its copies and its memory
          fix       Write patches for the advice, and prove them by running the script
          report    Show saved reports as text, a web page or an export
          merge     Add many saved reports up into one
          diff      List what grew, shrank, came and went between two reports
          check     Fail when a report is over a budget or a baseline
          explain   Step through a small script, showing refcounts and copies

        Start with:  cowtrace run script.php
        For a command's options:  cowtrace COMMAND --help

        TEXT;

    /** @param list<string> $argv */
    public static function main(array $argv): int
    {
        // These hold for the command alone: a traced script runs in a PHP of its own.
        ini_set('memory_limit', '-1');
        ini_set('display_errors', 'stderr');
        ini_set('serialize_precision', '-1');
        // With cowtrace.output in php.ini the command is traced too, and its copies are nobody's problem.
        if (extension_loaded('cowtrace')) {
            cowtrace_stop();
            cowtrace_reset();
        }
        try {
            return self::dispatch($argv);
        } catch (Failure $failure) {
            Stream::error()->say($failure->getMessage());
            return Failure::STATUS;
        }
    }

    /** @param list<string> $argv */
    private static function dispatch(array $argv): int
    {
        $words = array_slice($argv, 1);
        $name = array_shift($words);
        if ($name === null) {
            Stream::error()->write(self::HELP);
            return Failure::STATUS;
        }
        if (in_array($name, ['help', '--help', '-h'], true)) {
            Stream::output()->write($words === [] ? self::HELP : self::command($words[0])->help());
            return 0;
        }
        $command = self::command($name);
        $runsScript = $command instanceof Command\RunsScript;
        $arguments = new Arguments($name, $words, $command->options(), $runsScript);
        if ($arguments->wantsHelp) {
            Stream::output()->write($command->help());
            return 0;
        }
        return Restart::ifUseful($argv, $runsScript, bare: $command instanceof Command\Run)
            ?? $command->execute($arguments);
    }

    private static function command(string $name): Command\Command
    {
        $class = self::COMMANDS[$name] ?? throw new Failure(
            is_file($name)
                ? "$name is not a command; to trace it: cowtrace run $name"
                : "$name is not a command; there are " . implode(', ', array_keys(self::COMMANDS))
        );
        return new $class();
    }
}
