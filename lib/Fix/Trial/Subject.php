<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Fix\Interruption;
use Cowtrace\Php\Ending;
use Cowtrace\Php\Interpreter;
use Cowtrace\Php\Launch;
use Cowtrace\Php\TracedRun;

/** The user's program and test command, which can be run with any stand-ins. */
final class Subject
{
    private readonly Input $input;
    /** @var list<ComparedFile> */
    private readonly array $files;
    /** For the settings and the error log, under a name that is the same in each run. */
    private readonly string $folder;

    /**
     * @param non-empty-list<string> $words the script or command, and its arguments
     * @param list<string> $defines as NAME=VALUE
     * @param list<string> $compared names of files
     */
    public function __construct(
        public readonly Workspace $workspace,
        public readonly array $words,
        private readonly array $defines,
        private readonly bool $children,
        array $compared,
        public readonly ?string $testCommand,
    ) {
        $this->input = new Input($workspace);
        $this->folder = $workspace->newFolder();
        $this->files = array_map(
            static fn (string $name): ComparedFile => new ComparedFile($name, $workspace),
            $compared,
        );
    }

    public function trace(StandIns $standIns, Limit $limit = new Limit()): Trace
    {
        $run = null;
        $await = function (Launch $launch) use ($limit, &$run): Ending {
            return ($run = $this->start($launch, $limit))->ending;
        };
        $traced = new TracedRun($this->words, $this->settings($standIns), $this->children, await: $await);
        try {
            assert($run instanceof Run);
            return new Trace($run, $run->wasStopped ? null : $traced->report());
        } finally {
            $traced->tidy();
            Interruption::watch();
        }
    }

    /** @param list<string> $more settings */
    public function run(StandIns $standIns, Limit $limit = new Limit(), array $more = []): Behaviour
    {
        $settings = [...$this->settings($standIns), 'cowtrace.mode=off', ...$more];
        $run = $this->start(new Launch($this->words, $settings, $this->children, $this->folder), $limit);
        $written = array_map(static fn (ComparedFile $file): ?string => $file->written(), $this->files);
        return new Behaviour($run, array_combine(array_column($this->files, 'name'), $written));
    }

    public function test(StandIns $standIns, Limit $limit = new Limit()): Run
    {
        $settings = [Interpreter::setting('cowtrace.patches', $standIns->folder), 'cowtrace.mode=off'];
        $launch = new Launch(['/bin/sh', '-c', (string) $this->testCommand], $settings, true, $this->folder);
        return new Run($launch, null, $this->workspace->newFolder(), $limit);
    }

    public function restoreFiles(): void
    {
        foreach ($this->files as $file) {
            $file->restore();
        }
    }

    private function start(Launch $launch, Limit $limit): Run
    {
        foreach ($this->files as $file) {
            $file->prepare();
        }
        $run = new Run($launch, $this->input, $this->workspace->newFolder(), $limit);
        @rename("$this->folder/" . Behaviour::LOG, "$run->folder/" . Behaviour::LOG);
        return $run;
    }

    /** @return list<string> with a log, so that errors are seen where the program displays none */
    private function settings(StandIns $standIns): array
    {
        return [
            ...$this->defines,
            'log_errors=1',
            Interpreter::setting('error_log', "$this->folder/" . Behaviour::LOG),
            Interpreter::setting('cowtrace.patches', $standIns->folder),
        ];
    }
}
