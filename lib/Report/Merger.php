<?php

declare(strict_types=1);

namespace Cowtrace\Report;

use Cowtrace\Console\Quantity;
use Cowtrace\Failure;
use Cowtrace\Format\Json;

/** Adds reports up, one at a time, into a report that Reader accepts. Keeps nothing for each report. */
final class Merger
{
    /** A table that passes this many rows is cut back to its largest, with room to grow again. */
    private const MAX_ROWS = 50_000;
    private const KEPT_ROWS = 40_000;
    private const MAX_PROCESSES = 10_000;

    private readonly FrameTable $frames;
    /** @var array{sites: SiteTable, derived: SiteTable} */
    private readonly array $sites;
    /** @var array{loops: RowTable, functions: RowTable} */
    private readonly array $rows;
    /** @var array<string, mixed> */
    private array $head = [];
    /** @var ?array<string, mixed> the picture of the highest peak */
    private ?array $memory = null;
    /** @var array<string, array<string, mixed>> */
    private array $sources = [];
    private readonly LabelTable $labels;
    /** @var ?list<array<string, mixed>> null unless they are those of all the reports */
    private ?array $processes = [];
    private int $reports = 0;
    /** @var array{derived: int, memory: int} how many of the reports have each */
    private array $measured = ['derived' => 0, 'memory' => 0];

    public function __construct(private readonly int $maxBytes = Reader::MAX_BYTES)
    {
        $this->frames = new FrameTable();
        $this->labels = new LabelTable();
        $this->sites = ['sites' => new SiteTable(), 'derived' => new SiteTable()];
        $this->rows = [
            'loops' => new RowTable(
                ['file', 'line', 'function', 'by_reference'],
                ['copies', 'runs', 'shared', 'referenced', 'body_copies', 'references_made']
            ),
            'functions' => new RowTable(['file', 'line', 'function'], ['bytes', 'calls', 'copies']),
        ];
    }

    /** @param array<string, mixed> $report */
    public function add(array $report): void
    {
        // Copies of different requests have no order, so a merged report has no log.
        $report['totals']['dropped_events'] += count($report['events']);
        $this->head = $this->reports++ === 0 ? Head::of($report) : Head::join($this->head, $report);
        foreach (array_keys($this->measured) as $key) {
            $this->measured[$key] += (int) isset($report[$key]);
        }
        $this->labels->add($report);
        $this->addProcesses($report['processes'] ?? null);
        $numbers = $this->frames->add($report['frames']);
        $atPeak = ($report['memory']['peak_bytes'] ?? -1) > ($this->memory['peak_bytes'] ?? -1);
        if ($atPeak) {
            $this->memory = FrameTable::renumberMemory($report['memory'], $numbers);
        }
        foreach ($this->sites as $key => $table) {
            $table->add($report[$key] ?? [], $numbers, $atPeak);
        }
        foreach ($this->rows as $key => $table) {
            $table->add($report[$key]);
        }
        foreach ($report['sources'] ?? [] as $source) {
            // A file with two checksums changed between the runs, and so cannot match them all.
            $this->sources[Key::of($source, ['file', 'checksum'])] = $source;
        }
        foreach ([...$this->sites, ...$this->rows] as $table) {
            if (count($table) > self::MAX_ROWS) {
                $table->keep(self::KEPT_ROWS);
            }
        }
    }

    /** @return array<string, mixed> */
    public function report(): array
    {
        // Rows have no fixed size: names and stacks can be long.
        while (strlen((new Json())->render($report = Verdict::renewed($this->assemble()))) > $this->maxBytes) {
            unset($report);
            $this->halve();
        }
        return $report;
    }

    /** @param ?list<array<string, mixed>> $rows */
    private function addProcesses(?array $rows): void
    {
        $offset = count($this->processes ?? []);
        if ($this->processes === null || $rows === null || $offset + count($rows) > self::MAX_PROCESSES) {
            $this->processes = null;
            return;
        }
        foreach ($rows as $row) {
            $row['parent'] = $row['parent'] === null ? null : $row['parent'] + $offset;
            $this->processes[] = $row;
        }
    }

    /** Drops half of the stacks or, where that frees little, half of the rows. */
    private function halve(): void
    {
        $tables = [...$this->sites, ...$this->rows];
        $rows = max(array_map(count(...), $tables));
        if ($rows === 0) {
            throw new Failure('the sum is larger than the limit for a report, ' . Quantity::size($this->maxBytes));
        }
        if ($this->sites['sites']->halveStacks() + $this->sites['derived']->halveStacks() < $rows) {
            foreach ($tables as $table) {
                $table->keep(intdiv($rows, 2));
            }
        }
    }

    /** @return array<string, mixed> */
    private function assemble(): array
    {
        $report = $this->head + ['sites' => $this->sites['sites']->rows(), 'frames' => [], 'events' => []]
            + array_map(static fn (RowTable $table): array => $table->rows(), $this->rows) + ['steps' => []];
        usort($report['functions'], static fn (array $a, array $b): int => $b['bytes'] <=> $a['bytes']);
        $report['derived'] = $this->measured['derived'] > 0 ? $this->sites['derived']->rows() : null;
        $report['memory'] = $this->memory;
        $report['sources'] = array_values($this->sources);
        $report['labels'] = $this->labels->rows();
        $report['processes'] = $this->processes;
        $folded = $this->sites['sites']->folded();
        $report['totals'] = Sum::of($report['totals'], [
            'dropped_stacks' => $this->sites['sites']->droppedStacks() + $this->sites['derived']->droppedStacks(),
            'dropped_copies' => $folded['count'],
            'dropped_bytes' => $folded['bytes'],
        ], ['dropped_stacks', 'dropped_copies', 'dropped_bytes']);
        $report['coverage'] = Head::withNotes($report['coverage'], $this->notes());
        return $this->frames->attachTo($report);
    }

    /** @return array<string, string> what the merge itself has to say, with the codes */
    private function notes(): array
    {
        $notes = [];
        foreach (['sites' => 'sites', 'derived' => 'derived sites'] as $key => $name) {
            $folded = $this->sites[$key]->folded();
            if ($folded['count'] > 0) {
                $notes["The merge had too many $name to list, so the smallest were folded together: "
                    . Quantity::cost($folded) . ' are in the totals only, and a listed site may lack a part.']
                    = 'merge-folded';
            }
        }
        foreach ($this->rows as $name => $table) {
            if ($table->wasShortened()) {
                $notes["The merge had too many $name to list, so the smallest are left out."] = 'merge-folded';
            }
        }
        foreach (['derived' => 'Derived values were', 'memory' => 'The heap was'] as $key => $subject) {
            if ($this->measured[$key] > 0 && $this->measured[$key] < $this->reports) {
                $notes["$subject measured in only some of the merged reports."] = 'merge-unmeasured';
            }
        }
        return $notes;
    }
}
