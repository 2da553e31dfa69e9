<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\FileName;
use Cowtrace\Console\OutputFile;
use Cowtrace\Console\StatusLine;
use Cowtrace\Console\Stream;
use Cowtrace\Failure;
use Cowtrace\Fix\Diff\PatchFile;
use Cowtrace\Fix\Interruption;
use Cowtrace\Fix\Outcome;
use Cowtrace\Fix\Output;
use Cowtrace\Fix\Plan;
use Cowtrace\Fix\Planner;
use Cowtrace\Fix\Project;
use Cowtrace\Fix\Syntax\Parser;
use Cowtrace\Fix\Trial\Subject;
use Cowtrace\Fix\Trial\Trial;
use Cowtrace\Fix\Trial\Workspace;
use Cowtrace\Php\Extension;
use Cowtrace\Php\Program;
use Cowtrace\Report\Inputs;
use Cowtrace\Report\Paths;

final class Fix implements RunsScript
{
    private const TRIAL_OPTIONS = ['--patch', '--test', '--compare', '--define', '--no-memory', '--no-children'];
    private const REPORT_OPTIONS = ['--root', '--source'];

    public function help(): string
    {
        return <<<'TEXT'
            usage: cowtrace fix [OPTIONS] REPORT...
                   cowtrace fix --try [OPTIONS] COMMAND [ARGS...]

            Prints a patch for each mechanical remedy in a report, with the conditions that it needs.
            It runs nothing without --try, and changes no file without --apply. Run it in the project's folder.

              --apply              Write the proved patches, or with --try those that passed. Files under
                                   vendor/, in a phar or outside this folder are never written.
              --top N              Only the first N patches, the most promising first.
              --format FORMAT      text (the default), which patch -p1 takes, or json.
              -o, --output FILE    Write that to FILE. A name that ends in .json chooses the format.
              --root DIR           The project's folder when the report was made.
              --source DIR         Where that folder is now.

            --try traces a script or a command, runs it with each patch, and keeps those that behave the same
            and gain. It runs the program many times, with changed code: use it on tests, or on data that
            can be thrown away. Options go before COMMAND.

              --patch FILE         Try your own unified diff instead.
              --test COMMAND       A shell command that must also succeed with the patch.
              --compare PATH       A file that the program writes, which must come out the same. May be repeated.
              -d NAME=VALUE, --no-memory, --no-children    As for cowtrace run.

            examples:
              cowtrace fix report.json
              cowtrace fix --try --apply --test vendor/bin/phpunit bin/import sample.csv
              cowtrace fix --try --patch offset.diff --compare out.pdf render.php

            TEXT;
    }

    public function options(): array
    {
        return ['--try', '--apply', '--top', '--format', '--output', ...self::TRIAL_OPTIONS, ...self::REPORT_OPTIONS];
    }

    public function execute(Arguments $arguments): int
    {
        $tries = $arguments->has('--try');
        $arguments = $tries ? $arguments : $arguments->withoutScript();
        if ($arguments->wantsHelp) {
            Stream::output()->write($this->help());
            return 0;
        } elseif (!$tries && $arguments->has('--try')) {
            throw $arguments->misuse('--try goes before the script');
        }
        foreach (array_filter($tries ? self::REPORT_OPTIONS : self::TRIAL_OPTIONS, $arguments->has(...)) as $option) {
            throw $arguments->misuse("$option " . ($tries ? 'is for a report, not for --try' : 'needs --try'));
        }
        $operands = $arguments->operands($tries ? 'a script or a command' : 'a report, or --try and a script');
        assert($operands !== []);
        if (!$tries && str_ends_with($operands[0], '.php')) {
            throw new Failure("$operands[0] is no report; to run it with its patches: cowtrace fix --try $operands[0]");
        }
        $name = $arguments->value('--output') ?? '-';
        foreach ([...$operands, ...$arguments->values('--patch')] as $input) {
            FileName::same($input, $name) && throw new Failure("--output would replace the input, $input");
        }
        $json = ($arguments->choice('--format', ['text', 'json']) ?? pathinfo($name, PATHINFO_EXTENSION)) === 'json';
        $top = $arguments->count('--top');
        $view = new View($arguments);
        $destination = OutputFile::named($name);
        Extension::need();
        $arguments->has('--patch') || Parser::need();
        $project = new Project((string) realpath($arguments->value('--source') ?? '.'));
        try {
            $outcome = $tries
                ? self::tried($arguments, $operands, $project, $top)
                : Outcome::untried((new Planner($project, $view->of(Inputs::load($operands))))->plan($top));
            $outcome = $arguments->has('--apply') ? $outcome->applied($project) : $outcome;
        } catch (Interruption $interruption) {
            Stream::error()->say('stopped; no patch was written');
            return $interruption->imitate();
        }
        $terminal = $destination instanceof Stream && $destination->isScreen();
        $destination->write($json
            ? Output\Json::of($outcome, $project)
            : (new Output\Text($outcome, $project, $destination->palette(), $terminal))->render());
        return 0;
    }

    /** @param non-empty-list<string> $words */
    private static function tried(Arguments $arguments, array $words, Project $project, ?int $top): Outcome
    {
        Program::named($words[0]);
        if (count($arguments->values('--patch')) > 1) {
            throw $arguments->misuse('--patch takes one diff');
        }
        $own = $arguments->value('--patch');
        $own = $own === null ? null : PatchFile::read($own, $project);
        $memory = 'cowtrace.memory=' . (int) ($own === null && !$arguments->has('--no-memory'));
        $tests = array_map(static fn (string $command): string => "($command\n)", $arguments->values('--test'));
        $status = new StatusLine(Stream::error());
        Interruption::watch();
        $workspace = new Workspace();
        try {
            $subject = new Subject(
                $workspace,
                $words,
                [$memory, ...$arguments->values('--define')],
                !$arguments->has('--no-children'),
                $arguments->values('--compare'),
                $tests === [] ? null : implode(' && ', $tests),
            );
            Stream::error()->say(
                "this runs your program many times, with changed code. Use tests, or data that can be thrown away.",
            );
            $trial = new Trial($subject, $project, $status);
            $report = Paths::restoreBytes($trial->trace->report ?? []);
            return $trial->of($own === null ? (new Planner($project, $report))->plan($top) : new Plan([$own]));
        } finally {
            $status->finish();
            isset($subject) && $subject->restoreFiles();
            $workspace->remove();
        }
    }
}
