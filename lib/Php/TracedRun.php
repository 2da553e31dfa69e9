<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Console\Stream;
use Cowtrace\Failure;

/** A script or command that has run under the extension, and the private folder that its reports went to. */
final class TracedRun
{
    private const HARD_LIMIT_STATUS = 137;

    public readonly Ending $ending;
    private readonly string $folder;
    private readonly Signals $signals;
    private readonly ProgramKind $kind;
    /** @var list<LoggedProcess> */
    private readonly array $processes;

    /**
     * Runs it to its end.
     *
     * @param non-empty-list<string> $words the script or command, and its arguments
     * @param list<string> $defines the user's settings, as NAME=VALUE
     * @param bool $children whether to trace more than the first PHP and its forks
     * @param list<string> $options further options for PHP
     * @param ?\Closure(Launch): Ending $await starts it and waits, where it is not to have this process's streams
     */
    public function __construct(
        private readonly array $words,
        private readonly array $defines,
        bool $children,
        array $options = [],
        ?\Closure $await = null
    ) {
        $this->kind = Program::named($words[0])->kind;
        Extension::need();
        if (preg_grep('/^cowtrace\.output=/', $defines)) {
            throw new Failure('the command sets cowtrace.output itself; name the file with --output');
        }
        // From here until the report is out, no signal but SIGKILL can end this process.
        $this->signals = new Signals();
        $this->folder = self::createFolder();
        try {
            $log = new ProcessLog($this->folder);
            $launch = new Launch($words, [...$this->settings(), ...$defines], $children, $this->folder, $options);
            $this->ending = $await === null ? Process::await($launch->start(), $this->signals) : $await($launch);
            $this->processes = $log->collect();
        } catch (\RuntimeException $failure) {
            $this->tidy();
            throw $failure;
        }
    }

    /** @return array<string, mixed> the sum of all its processes */
    public function report(): array
    {
        foreach ($this->processes as $process) {
            if ($process->files !== []) {
                return RunReport::of($this->processes, $this->ending);
            }
        }
        throw new Failure("{$this->words[0]} {$this->whyNoReport()}");
    }

    /** @return array<string, mixed> the first that the first process saved */
    public function ownReport(): array
    {
        return ($this->processes[0] ?? null)?->reports()->current()
            ?? throw new Failure("{$this->words[0]} {$this->whyNoReport()}");
    }

    /**
     * Calls $present, removes the reports, and ends as the script did. A failure to
     * present changes the status only of a script that succeeded.
     */
    public function conclude(callable $present): int
    {
        try {
            $present();
            $failed = false;
        } catch (Failure $failure) {
            Stream::error()->say($failure->getMessage());
            $failed = true;
        } finally {
            $this->tidy();
        }
        return $failed && $this->ending->succeeded() ? Failure::STATUS : $this->ending->imitate();
    }

    /** Removes the reports, and lets signals end this process again. */
    public function tidy(): void
    {
        // A process that outlives the command may add a file meanwhile.
        for ($tries = 0; $tries < 10 && !@rmdir($this->folder) && file_exists($this->folder); $tries++) {
            foreach (array_diff(@scandir($this->folder) ?: [], ['.', '..']) as $name) {
                @unlink("$this->folder/$name");
            }
        }
        $this->signals->release();
    }

    /** Says only what is known. */
    private function whyNoReport(): string
    {
        [$status, $signal] = [$this->ending->status, $this->ending->signal];
        clearstatcache();
        $rate = $this->defined('cowtrace.sample_rate') ?? '1';
        return match (true) {
            in_array($this->defined('cowtrace.mode'), ['', 'off'], true) => 'was not traced: cowtrace.mode is off',
            $signal !== null => "was killed by signal $signal before its report was saved",
            is_numeric($rate) && $rate < 1 => "was not traced: cowtrace.sample_rate is $rate",
            !file_exists($this->folder) => "left no report: $this->folder was removed while it ran",
            $this->processes === [] && $this->kind === ProgramKind::Other
                => 'left no report: it started no PHP that could be traced, which is ' . PHP_BINARY . ' ('
                    . PHP_VERSION . ') without -n, and with PHP_INI_SCAN_DIR passed on',
            $this->processes === [] => "left no report: PHP ended with status $status before it ran a script",
            $status === self::HARD_LIMIT_STATUS
                => "left no report: it ended at once with status $status, as PHP does at its hard memory limit",
            default => "left no report: its process ended with status $status and had not saved one",
        };
    }

    /** A setting from the command line, read as PHP reads it, in lower case. */
    private function defined(string $name): ?string
    {
        $value = null;
        foreach ($this->defines as $define) {
            $value = (@parse_ini_string($define) ?: [])[$name] ?? $value;
        }
        return is_string($value) ? strtolower($value) : null;
    }

    /** @return list<string> */
    private function settings(): array
    {
        $light = ($this->defined('cowtrace.mode') ?? strtolower(Interpreter::configuredMode())) === 'light';
        $output = str_replace('%', '%%', $this->folder) . '/%p-%n.json';
        return [
            'cowtrace.sample_rate=1',
            'cowtrace.mode=' . ($light ? 'light' : 'full'),
            Interpreter::setting('cowtrace.output', $output),
            Interpreter::setting('cowtrace_command.output', $output),
        ];
    }

    private static function createFolder(): string
    {
        $folder = sys_get_temp_dir() . '/cowtrace-' . bin2hex(random_bytes(8));
        if (!@mkdir($folder, 0700)) {
            throw Failure::ofSystem('cannot make a folder in ' . sys_get_temp_dir());
        }
        return realpath($folder);
    }
}
