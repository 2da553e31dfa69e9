<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Console\FileName;
use Cowtrace\Console\Stream;
use Cowtrace\Failure;
use Cowtrace\Report\Reader;

/** A script that has run under the extension, and the private folder that its reports went to. */
final class TracedRun
{
    private const HARD_LIMIT_STATUS = 137;

    public readonly Ending $ending;
    private readonly string $folder;
    private readonly Signals $signals;

    /**
     * Runs the script to its end.
     *
     * @param non-empty-list<string> $words the script and its arguments
     * @param list<string> $defines the user's settings, as NAME=VALUE
     * @param list<string> $options further options for PHP
     */
    public function __construct(private readonly array $words, private readonly array $defines, array $options = [])
    {
        $words[0] = self::script($words[0]);
        Extension::need();
        if (!function_exists('proc_open')) {
            throw new Failure('cannot start PHP: disable_functions lists proc_open');
        }
        $php = Interpreter::configured($this->settings());
        foreach ($defines as $define) {
            if (str_starts_with($define, 'cowtrace.output=')) {
                throw new Failure('the command sets cowtrace.output itself; name the file with --output');
            }
            array_push($php, '-d', $define);
        }
        $this->folder = self::createFolder();
        $output = Interpreter::define(['cowtrace.output' => str_replace('%', '%%', $this->folder) . '/%p-%n.json']);
        // From here until the report is out, no signal but SIGKILL can end this process.
        $this->signals = new Signals();
        $this->ending = Process::run([...$php, ...$output, ...$options, ...$words], $this->signals);
    }

    /**
     * What the script's own process saved, then what its forked children did.
     *
     * @return non-empty-list<string>
     */
    public function reportFiles(): array
    {
        $names = preg_grep('/^\d+-\d+\.json$/D', @scandir($this->folder) ?: []);
        natsort($names);
        $own = preg_grep("/^{$this->ending->pid}-/", $names);
        if ($own === []) {
            throw new Failure("{$this->words[0]} {$this->whyNoReport()}");
        }
        // A script may call cowtrace_save(). Unless it resets too, its next report repeats that one.
        $latest = [];
        foreach ($own + $names as $name) {
            $file = "$this->folder/$name";
            $started = count($names) === 1 ? null : Reader::read($file)['run']['started'];
            $latest[serialize([(int) $name, $started])] = $file;
        }
        return array_values($latest);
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
            foreach (array_diff(@scandir($this->folder) ?: [], ['.', '..']) as $name) {
                @unlink("$this->folder/$name");
            }
            @rmdir($this->folder);
            $this->signals->release();
        }
        return $failed && $this->ending->succeeded() ? Failure::STATUS : $this->ending->imitate();
    }

    private static function script(string $name): string
    {
        $path = FileName::local($name);
        if (is_dir($path)) {
            throw new Failure("cannot run $name: it is a folder");
        }
        if (!is_readable($path)) {
            throw new Failure("cannot run $name: " . (file_exists($path) ? 'Permission denied' : 'no such file'));
        }
        return $path;
    }

    /** Says only what is known. */
    private function whyNoReport(): string
    {
        [$status, $signal] = [$this->ending->status, $this->ending->signal];
        $rate = $this->defined('cowtrace.sample_rate') ?? '1';
        return match (true) {
            in_array($this->defined('cowtrace.mode'), ['', 'off'], true) => 'was not traced: cowtrace.mode is off',
            $signal !== null => "was killed by signal $signal before its report was saved",
            is_numeric($rate) && $rate < 1 => "was not traced: cowtrace.sample_rate is $rate",
            !is_dir($this->folder) => "left no report: $this->folder was removed while it ran",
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

    /** @return array<string, string> */
    private function settings(): array
    {
        $light = ($this->defined('cowtrace.mode') ?? strtolower(Interpreter::configuredMode())) === 'light';
        // The full mode turns the JIT off anyway, and PHP would warn of that in the script's output.
        return ['cowtrace.sample_rate' => '1']
            + ($light ? [] : ['cowtrace.mode' => 'full', 'opcache.jit' => 'disable']);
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
