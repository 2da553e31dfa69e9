<?php

declare(strict_types=1);

namespace Cowtrace\Bench;

use RuntimeException;

/** Carries out runs and keeps them. A program must print the same under every setup. */
final class Results
{
    /** @var array<string, array<string, list<Run>>> by program and setup */
    private array $runs = [];
    /** @var array<string, string> by program */
    private array $outputs = [];

    /**
     * Runs one at a time, every setup in turn, so that a slow spell of the machine falls on all.
     *
     * @param list<Program> $programs
     * @param array<string, Setup> $setups
     */
    public static function timed(array $programs, array $setups, int $rounds): self
    {
        $runs = [];
        $order = Setup::withBaselines($setups);
        for ($round = 0; $round < $rounds; $round++, $order = array_reverse($order)) {
            foreach ($programs as $program) {
                foreach ($order as $setup) {
                    $runs[] = new Run($program, $setup);
                }
            }
        }

        return (new self())->add($runs, 1);
    }

    /**
     * Counts instructions, on every core.
     *
     * @param list<Program> $programs
     * @param array<string, Setup> $setups
     */
    public static function counted(array $programs, array $setups, string $folder): self
    {
        $cores = (int) shell_exec('getconf _NPROCESSORS_ONLN');
        $runs = [];
        // The slowest setups are listed last, and should not be left to run alone.
        foreach (array_reverse(Setup::withBaselines($setups)) as $setup) {
            foreach ($setup->profiler === 'excimer' ? [] : $programs as $program) {
                $runs[] = new Run($program, $setup, $folder);
            }
        }
        $results = (new self())->add($runs, $cores);

        // Excimer samples by the clock. Its period is stretched as much as Valgrind slows the program.
        $runs = [];
        foreach (isset($setups['excimer']) ? $programs : [] as $program) {
            $plain = $setups['excimer']->baseline;
            $native = (new self())->add([new Run($program, $plain)], 1);
            $slowdown = $results->least('seconds', $program, $plain) / $native->least('seconds', $program, $plain);
            $runs[] = new Run($program, $setups['excimer'], $folder, 0.001 * $slowdown);
        }

        return $results->add($runs, $cores);
    }

    /** The lowest value of a property of Run. Noise only ever adds. */
    public function least(string $measure, Program $program, Setup $setup): float
    {
        return min(array_column($this->runs[$program->id()][$setup->name], $measure));
    }

    public function ratio(string $measure, Program $program, Setup $setup): float
    {
        return $this->least($measure, $program, $setup) / $this->least($measure, $program, $setup->baseline);
    }

    public function excess(string $measure, Program $program, Setup $setup): float
    {
        return $this->least($measure, $program, $setup) - $this->least($measure, $program, $setup->baseline);
    }

    /** @param list<Run> $waiting */
    private function add(array $waiting, int $atOnce): self
    {
        $running = [];
        while ($waiting || $running) {
            while ($waiting && count($running) < $atOnce) {
                $running[] = $run = array_shift($waiting);
                self::showProgress($run->id() . ', ' . count($waiting) . ' to follow');
                $run->start();
            }
            usleep(10000);
            foreach ($running as $index => $run) {
                if ($run->collect()) {
                    $this->keep($run);
                    unset($running[$index]);
                }
            }
        }
        self::showProgress('');

        return $this;
    }

    private function keep(Run $run): void
    {
        $expected = $this->outputs[$run->program->id()] ??= $run->output;
        if ($run->output !== $expected) {
            throw new RuntimeException("{$run->id()} printed\n{$run->output}where another setup printed\n$expected");
        }
        $this->runs[$run->program->id()][$run->setup->name][] = $run;
    }

    private static function showProgress(string $text): void
    {
        if (stream_isatty(STDERR)) {
            fwrite(STDERR, "\r\e[K$text");
        }
    }
}
