<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** Some programs in a temporary folder, and their runs. */
final class Batch
{
    public readonly string $folder;
    /** @var array<string, Run> */
    private array $runs = [];
    private bool $kept = false;

    /** @param array<int, string> $sources by seed */
    public function __construct(public readonly array $sources)
    {
        $this->folder = realpath(sys_get_temp_dir()) . '/cowtrace-generated-' . bin2hex(random_bytes(6));
        mkdir("$this->folder/cache", 0700, true);
        foreach ($sources as $seed => $source) {
            file_put_contents("$this->folder/$seed.php", $source);
        }
    }

    public function __destruct()
    {
        if (!$this->kept) {
            exec('rm -r ' . escapeshellarg($this->folder));
        }
    }

    /** Leaves the folder in place, for someone to look into a failure. */
    public function keep(): void
    {
        $this->kept = true;
    }

    public function run(Configuration $configuration): Run
    {
        return $this->runs[$configuration->name] ??= $configuration->baseline === null
            ? $this->runSurvivors($configuration)
            : $this->runTraced($configuration);
    }

    private function runTraced(Configuration $configuration): Run
    {
        $seeds = $this->run($configuration->baseline)->seeds;
        if ($configuration->after !== null) {
            $this->run($configuration->after);
        }

        return new Run($configuration, $this->folder, $seeds);
    }

    /** Leaves out the programs that crash PHP by themselves, as some do under its JITs. */
    private function runSurvivors(Configuration $configuration): Run
    {
        $run = new Run($configuration, $this->folder, array_keys($this->sources));
        while ($run->diedIn() !== null && isset($run->outputs[$run->diedIn()])) {
            $others = array_values(array_diff($run->seeds, [$run->diedIn()]));
            $run = new Run($configuration, $this->folder, $others);
        }

        return $run;
    }
}
