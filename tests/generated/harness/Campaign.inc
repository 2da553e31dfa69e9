<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** Runs programs in batches under some configurations, applies the checks and prints what differs. */
final class Campaign
{
    private const BATCH_SIZE = 100;
    private const MAX_LEFT_OUT = 5;

    public readonly Checks $checks;
    public int $failures = 0;
    /** @var array<string, list<int>> by configuration, the seeds that crash PHP without cowtrace */
    public array $leftOut = [];

    /** @param list<Configuration> $configurations */
    public function __construct(private array $configurations)
    {
        $this->checks = new Checks();
    }

    public static function under(string ...$names): self
    {
        return new self(array_map(Configuration::named(...), $names));
    }

    public function runSeeds(int $first, int $count): self
    {
        for ($end = $first + $count; $first < $end; $first += self::BATCH_SIZE) {
            $seeds = range($first, min($first + self::BATCH_SIZE, $end) - 1);
            $this->runSources(array_combine($seeds, array_map(Program::source(...), $seeds)));
        }
        // A body and its grammar hold each other, which LeakSanitizer would report at exit.
        gc_collect_cycles();

        return $this;
    }

    /** @param array<int, string> $sources by seed */
    private function runSources(array $sources): void
    {
        $batch = new Batch($sources);
        foreach ($this->configurations as $configuration) {
            foreach ($this->differences($batch, $configuration) as $seed => $difference) {
                $this->printFailure($batch, $configuration, $seed, $difference);
            }
            foreach (array_diff(array_keys($sources), $batch->run($configuration)->seeds) as $seed) {
                $this->leftOut[$configuration->name][] = $seed;
            }
        }
    }

    public function printTotals(): void
    {
        ksort($this->checks->compared);
        foreach ($this->checks->compared as $what => $count) {
            echo "$what: $count\n";
        }
        foreach ($this->leftOut as $name => $seeds) {
            echo "left out of $name, where PHP crashes without cowtrace: ", implode(' ', $seeds), "\n";
        }
        echo "differences: $this->failures\n";
    }

    /** @return \Generator<int, string> by seed */
    public function differences(Batch $batch, Configuration $configuration): \Generator
    {
        $without = $batch->run($configuration->baseline);
        $with = $batch->run($configuration);
        if (count($batch->sources) - count($without->seeds) > self::MAX_LEFT_OUT) {
            yield array_key_first($batch->sources) => 'too many programs of this batch crash PHP without cowtrace';
        }
        foreach ($without->outputs as $section => $output) {
            $seed = is_int($section) ? $section : array_key_first($batch->sources);
            if ($with->diedIn() === $section || !isset($with->outputs[$section])) {
                yield $seed => "PHP ended with status $with->status after: " . substr(end($with->outputs), -200);
                return;
            }
            foreach ($this->checks->output($output, $with->outputs[$section]) as $difference) {
                // What follows in this process may differ only because of this.
                yield $seed => is_int($section) ? $difference : "at the $section of the batch, $difference";
                return;
            }
            if (is_int($section)) {
                $this->checks->count('outputs');
                foreach ($this->reportDifferences($batch, $configuration, $seed) as $difference) {
                    yield $seed => $difference;
                }
            }
        }
        if ($with->status !== $without->status || !isset($with->outputs['end'])) {
            yield array_key_first($batch->sources) => "PHP ended with status $with->status";
        }
    }

    /** @return iterable<string> */
    private function reportDifferences(Batch $batch, Configuration $configuration, int $seed): iterable
    {
        foreach ([$configuration->baseline, $configuration] as $each) {
            $inForce = $batch->run($each)->results[$seed]['inForce'];
            if (array_diff($inForce, $each->inForce) !== [] || array_diff($each->inForce, $inForce) !== []) {
                yield "$each->name needs [" . implode(', ', $each->inForce) . '] in force, not ['
                    . implode(', ', $inForce) . ']';
                return;
            }
        }

        $lines = explode("\n", $batch->sources[$seed]);
        $result = $batch->run($configuration)->results[$seed];
        $probed = $configuration->after === null ? null : $batch->run($configuration->after)->results[$seed] ?? null;
        yield from $this->checks->names($result['sites']);
        if ($probed !== null && $configuration->changesAnOption()) {
            yield from $this->checks->usage($probed['usage'], $result['usage']);
        }
        if ($configuration->has('full mode') && $configuration->has('probe')) {
            // Memory checkers turn off PHP's allocator, whose sizes cowtrace reports.
            if (getenv('USE_ZEND_ALLOC') !== '0') {
                yield from $this->checks->memory($result['allocated'], $result['sites']);
            }
            yield from $this->checks->holders($lines, $result['sites'], $configuration);
        } elseif ($probed !== null && $configuration->has('prediction')) {
            yield from $this->checks->prediction($lines, $probed['sites'], $result['sites']);
        } elseif ($probed !== null) {
            yield from $this->checks->duplications($probed['dups'], $result['dups']);
        }
    }

    /** Prints a line for each failure, and for the first also the program and how to run it again. */
    private function printFailure(Batch $batch, Configuration $configuration, int $seed, string $difference): void
    {
        echo "seed $seed, $configuration->name: $difference\n";
        if (preg_match('/^line (\d+)/', $difference, $match) === 1) {
            echo '    ', trim(explode("\n", $batch->sources[$seed])[$match[1] - 1]), "\n";
        }
        if ($this->failures++ > 0) {
            return;
        }

        $alone = new Batch([$seed => $batch->sources[$seed]]);
        $failsAlone = (new self([]))->differences($alone, $configuration)->valid();
        $smallest = $failsAlone ? $alone : $batch;
        $smallest->keep();
        $seeds = array_keys($smallest->sources);
        $command = $configuration->command($smallest->folder, $smallest->run($configuration)->seeds);

        echo "\n", $batch->sources[$seed], "\n";
        echo $failsAlone ? 'It fails by itself.' : 'It fails only among the other programs of its batch.', "\n";
        echo "Check it again: scripts/generate --seed $seeds[0] --count ", count($seeds);
        echo " --only $configuration->name\n";
        echo 'Run it: cd ', escapeshellarg($smallest->folder), ' && ';
        echo implode(' ', array_map(escapeshellarg(...), $command)), "\n\n";
    }
}
