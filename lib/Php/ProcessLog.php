<?php

declare(strict_types=1);

namespace Cowtrace\Php;

/** What the processes of a run say of themselves, in the log that src/api/command.h describes. */
final class ProcessLog
{
    /** A worker that was told to quit may outlast its parent for a moment. A daemon is not waited for. */
    private const SECONDS_TO_END = 1;
    private const SECONDS_TO_SAVE = 60;

    private readonly string $file;
    private int $offset = 0;
    /** @var array<string, LoggedProcess> by id, in the order of their start */
    private array $processes = [];
    /** @var array<int, LoggedProcess> the latest under each process id */
    private array $latest = [];

    public function __construct(private readonly string $folder)
    {
        touch($this->file = "$folder/processes.log");
    }

    /**
     * Once the command has ended: waits for the reports that are on their way.
     *
     * @return list<LoggedProcess> parents before their children
     */
    public function collect(): array
    {
        $this->read();
        $late = array_filter($this->processes, static fn (LoggedProcess $process): bool => $process->isAlive());
        foreach ($late as $process) {
            $process->outlivedCommand = true;
        }
        for ($start = hrtime(true); $late !== []; $this->read()) {
            usleep(10_000);
            $waited = (hrtime(true) - $start) / 1e9;
            $late = array_filter($late, static fn (LoggedProcess $process): bool => $process->isAlive()
                && $waited < ($process->stage === 'saving' ? self::SECONDS_TO_SAVE : self::SECONDS_TO_END));
        }
        $names = @scandir($this->folder) ?: [];
        natsort($names);
        foreach ($names as $name) {
            if (preg_match('/^([\d.]+)-\d+-\d+\.json$/D', $name, $parts) && isset($this->processes[$parts[1]])) {
                $this->processes[$parts[1]]->files[] = "$this->folder/$name";
            }
        }
        return array_values($this->processes);
    }

    private function read(): void
    {
        $entries = explode("\0", (string) @file_get_contents($this->file, offset: $this->offset));
        // What follows the last NUL is not whole yet.
        foreach (array_slice($entries, 0, -1) as $entry) {
            $this->offset += strlen($entry) + 1;
            [$stage, $id, $figures] = explode(' ', $entry) + ['', '', ''];
            if ($stage === 'begin') {
                $this->begin($id, array_map(intval(...), explode(',', $figures)));
            } elseif (isset($this->processes[$id])) {
                $this->processes[$id]->stage = $stage;
                $this->processes[$id]->cpuSeconds = (int) $figures / 1e6;
            }
        }
    }

    /** @param non-empty-list<int> $lineage its process id, then those of its ancestors */
    private function begin(string $id, array $lineage): void
    {
        // One that has the same process id, and has not ended, has replaced itself with this one.
        $parent = null;
        foreach ($lineage as $pid) {
            $parent ??= ($this->latest[$pid]->stage ?? 'ended') === 'ended' ? null : $this->latest[$pid];
        }
        $this->processes[$id] = $this->latest[$lineage[0]] = new LoggedProcess($lineage[0], $parent);
    }
}
