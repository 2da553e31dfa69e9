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
    public readonly Ending $ending;
    private readonly string $folder;

    /**
     * Runs the script to its end.
     *
     * @param non-empty-list<string> $words the script and its arguments
     * @param list<string> $defines the user's settings, as NAME=VALUE
     * @param list<string> $options further options for PHP
     */
    public function __construct(private readonly array $words, array $defines, array $options = [])
    {
        $words[0] = self::script($words[0]);
        $php = Interpreter::configured(self::settings($defines));
        foreach ($defines as $define) {
            if (str_starts_with($define, 'cowtrace.output=')) {
                throw new Failure('the command sets cowtrace.output itself; name the file with --output');
            }
            array_push($php, '-d', $define);
        }
        $this->folder = self::createFolder();
        $output = Interpreter::define(['cowtrace.output' => str_replace('%', '%%', $this->folder) . '/%p-%n.json']);
        $this->ending = Process::run([...$php, ...$output, ...$options, ...$words]);
    }

    /**
     * What the script's own process saved, then what its forked children did.
     *
     * @return non-empty-list<string>
     */
    public function reportFiles(): array
    {
        $names = preg_grep('/^\d+-\d+\.json$/D', scandir($this->folder));
        natsort($names);
        $own = preg_grep("/^{$this->ending->pid}-/", $names);
        if ($own === []) {
            throw new Failure("{$this->words[0]} " . ($this->ending->signal === null
                ? 'left no report; PHP did not load the extension, or the script did not reach its shutdown'
                : "was killed by signal {$this->ending->signal} before its report was saved"));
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
            foreach (array_diff(scandir($this->folder), ['.', '..']) as $name) {
                @unlink("$this->folder/$name");
            }
            @rmdir($this->folder);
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

    /**
     * @param list<string> $defines
     * @return array<string, string>
     */
    private static function settings(array $defines): array
    {
        $asked = preg_filter('/^cowtrace\.mode=/', '', $defines);
        $light = (end($asked) ?: get_cfg_var('cowtrace.mode')) === 'light';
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
