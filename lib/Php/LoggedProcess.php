<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Report\Reader;

/** One PHP that was traced in a run. After pcntl_exec() it is another, under the same process id. */
final class LoggedProcess
{
    /** begin, saving, saved or ended */
    public string $stage = 'begin';
    /** All that its process id had used by that stage, start-up and saving included. */
    public float $cpuSeconds = 0.0;
    public bool $outlivedCommand = false;
    /** @var list<string> in the order of saving */
    public array $files = [];

    /** @param ?self $parent the nearest traced ancestor */
    public function __construct(public readonly int $pid, public readonly ?self $parent)
    {
    }

    public function isAlive(): bool
    {
        // A zombie has ended, and only waits for a parent to ask how.
        return $this->stage !== 'ended'
            && preg_match('/\) [^ZX] [^)]*$/D', (string) @file_get_contents("/proc/$this->pid/stat")) === 1;
    }

    /**
     * A script may call cowtrace_save(). Unless it resets too, its next report repeats that one.
     *
     * @return \Generator<array<string, mixed>>
     */
    public function reports(): \Generator
    {
        $held = null;
        foreach ($this->files as $file) {
            $report = Reader::read($file, fresh: true);
            if ($held !== null && $held['run']['started'] !== $report['run']['started']) {
                yield $held;
            }
            $held = $report;
        }
        if ($held !== null) {
            yield $held;
        }
    }
}
