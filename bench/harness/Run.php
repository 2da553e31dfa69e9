<?php

declare(strict_types=1);

namespace Cowtrace\Bench;

use RuntimeException;

/** One process: a program under a setup, and what it cost. */
final class Run
{
    public readonly string $output;
    public readonly float $seconds;
    public readonly int $peakBytes;
    public readonly int $instructions;

    /** @var resource */
    private $process;
    /** @var resource */
    private $stdout;
    /** @var resource */
    private $stderr;

    /**
     * @param ?string $counts the folder for Cachegrind's file, or null to run without it
     * @param float $period seconds between Excimer's samples
     */
    public function __construct(
        public readonly Program $program,
        public readonly Setup $setup,
        private readonly ?string $counts = null,
        private readonly float $period = 0.001,
    ) {
    }

    public function start(): void
    {
        $command = [PHP_BINARY, '-n'];
        foreach ($this->setup->settings as $setting) {
            array_push($command, '-d', $setting);
        }
        array_push($command, dirname(__DIR__) . '/driver.php', $this->setup->profiler, $this->program->path);
        if ($this->counts !== null) {
            // Watching code from files too takes half as long again. driver.php checks the probe.
            $options = ['--tool=cachegrind', '--cache-sim=no', '--smc-check=all-non-file'];
            $command = ['valgrind', '-q', ...$options, "--cachegrind-out-file={$this->countsFile()}", ...$command];
        }
        $environment = [...$this->program->size, 'PERIOD' => $this->period, 'PATH' => getenv('PATH')];
        $environment['APPS'] = getenv('APPS');
        $files = [1 => $this->stdout = tmpfile(), 2 => $this->stderr = tmpfile()];
        $this->process = proc_open($command, $files, $pipes, null, $environment);
    }

    /** Takes the results if the process has ended. */
    public function collect(): bool
    {
        // A child's time is added to the total at the moment when its end is noticed.
        $before = self::secondsOfChildren();
        $status = proc_get_status($this->process);
        if ($status['running']) {
            return false;
        }
        $this->seconds = self::secondsOfChildren() - $before;
        if ($status['exitcode'] !== 0) {
            $ending = $status['signaled'] ? "signal {$status['termsig']}" : "status {$status['exitcode']}";
            throw new RuntimeException("{$this->id()} ended with $ending\n" . self::contents($this->stderr));
        }
        [$this->output, $peak] = explode("\0", self::contents($this->stdout));
        $this->peakBytes = (int) $peak;
        if ($this->counts !== null) {
            preg_match('/^summary: (\d+)/m', file_get_contents($this->countsFile()), $summary);
            $this->instructions = (int) $summary[1];
        }
        array_map(fclose(...), [$this->stdout, $this->stderr]);

        return true;
    }

    public function id(): string
    {
        return "{$this->program->id()}.{$this->setup->name}";
    }

    private function countsFile(): string
    {
        return "$this->counts/{$this->id()}";
    }

    /** @param resource $file */
    private static function contents($file): string
    {
        rewind($file);

        return stream_get_contents($file);
    }

    private static function secondsOfChildren(): float
    {
        $usage = getrusage(1);

        return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
            + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e6;
    }
}
