<?php

declare(strict_types=1);

namespace Cowtrace\Page;

use Cowtrace\Report\Paths;
use Cowtrace\Report\Stacks;

/**
 * The report's `memory`: who keeps it, who allocated it, and the findings.
 *
 * @phpstan-import-type Finding from Shapes
 * @phpstan-import-type Heap from Shapes
 * @phpstan-import-type Line from Shapes
 * @phpstan-import-type Place from Shapes
 * @phpstan-import-type Report from Shapes
 * @phpstan-import-type Stored from Shapes
 */
final class Memory
{
    /** @var array<int, string> */
    private readonly array $findingIds;
    /** @var array<int, string> */
    private readonly array $lineIds;

    /**
     * @param Report $report
     * @param Heap $heap
     */
    public function __construct(
        private readonly array $report,
        private readonly array $heap,
        private readonly Files $files,
    ) {
        $this->findingIds = Anchors::of($heap['findings'], $files, static fn (array $finding): array => [
            [$finding['kind']],
            Retainers::identity($heap['retainers'][$finding['retainer'] ?? -1] ?? null),
        ]);
        $this->lineIds = Anchors::of($heap['lines'], $files, static fn (array $line): array => [
            [$line['via'] ?? null, isset($line['charged_from'])],
            null,
        ]);
    }

    /** @return ?array{id: string, line: Line} the line that allocated most of what was alive at the peak */
    public function largestLine(): ?array
    {
        return $this->heap['lines'] === [] ? null : ['id' => $this->lineIds[0], 'line' => $this->heap['lines'][0]];
    }

    /**
     * @param list<int> $indexes findings that the verdict names
     * @return \Generator<string, Finding> by id
     */
    public function find(array $indexes): \Generator
    {
        foreach ($indexes as $index) {
            yield $this->findingIds[$index] => $this->heap['findings'][$index];
        }
    }

    /** @return array<string, mixed> */
    public function data(Callers $callers, Terms $terms, OwnLines $ownLines): array
    {
        $retainers = new Retainers($this->heap, $terms, $this->lineAt(...));
        $patches = new Patches($this->report);
        return [
            'peak' => Figure::of('bytes', $this->heap['peak_bytes']),
            'pictured' => $this->size($this->heap['pictured_bytes'] ?? null),
            'place' => $this->files->place($this->heap + ['file' => null, 'line' => null]),
            'timeline' => Timeline::of($this->heap),
            'retainers' => $retainers->table(),
            'findings' => array_map(fn (array $finding, int $index): array => [
                'id' => $this->findingIds[$index],
                'kind' => $terms->use('finding', $finding['kind']),
                'place' => $this->files->place($finding['loop_at'] ?? $finding, Files::CONTEXT),
                'bytes' => $this->size($finding['bytes']),
                'retainer' => $retainers->boxOf($index),
                'keptBy' => $finding['kept_by'] ?? null,
                'inLeak' => $finding['in_leak'] ?? false,
                'stored' => isset($finding['stored_at']) ? $this->stored($finding['stored_at'], $ownLines) : null,
                'closure' => isset($finding['closure']) ? $this->files->place($finding['closure'], 0) : null,
                'enabled' => isset($finding['enabled_at']) ? $this->files->place($finding['enabled_at'], 0) : null,
                'tentative' => $finding['tentative'] ?? false,
                'limit' => Figure::of('seconds', $finding['limit_seconds'] ?? null),
                'cause' => $finding['cause'],
                'advice' => $finding['advice'],
                'conditions' => $finding['remedy']['condition_texts'] ?? [],
                'patch' => $patches->of($finding),
            ], $this->heap['findings'], array_keys($this->heap['findings'])),
        ] + $this->allocations($callers, $terms);
    }

    /**
     * @param Stored $line
     * @return array<string, mixed>
     */
    private function stored(array $line, OwnLines $ownLines): array
    {
        // A stack starts with any built-ins, and then the line's own frame.
        $frame = fn (int $index): array => $this->report['frames'][$index];
        $frames = array_map($frame, $line['stacks'][0]['frames'] ?? []);
        $caller = array_values(array_filter($frames, static fn (array $frame): bool => $frame['line'] > 0))[1] ?? null;
        return [
            'place' => $this->files->place($line, Files::CONTEXT),
            'own' => $ownLines->of([$line])[0],
            'caller' => $caller === null ? null : $this->files->place($caller, 0),
        ];
    }

    /**
     * @param Place $place
     * @return ?int the index of the largest row of `lines` there
     */
    private function lineAt(array $place): ?int
    {
        foreach ($this->heap['lines'] as $index => $line) {
            if ($line['line'] === $place['line'] && $line['file'] === $place['file']) {
                return $index;
            }
        }
        return null;
    }

    /** @return array<string, mixed> */
    private function allocations(Callers $callers, Terms $terms): array
    {
        $calls = new CallTree($this->report, 'all memory');
        $rows = [];
        foreach ($this->heap['lines'] as $index => $line) {
            $paths = Stacks::ofLine($line, $this->report['frames']);
            $name = Paths::place(['file' => $this->files->path($line), 'line' => $line['line']], null);
            $calls->addLine($line, $name, $paths, $index);
            $rows[] = [
                'id' => $this->lineIds[$index],
                'place' => $this->files->place($line, Files::CONTEXT),
                'origin' => isset($line['charged_from']) ? $this->files->place($line['charged_from']) : null,
                'via' => $terms->use('via', $line['via'] ?? null),
                'bytes' => $this->size($line['bytes']),
                'blocks' => Figure::of('count', $line['blocks']),
                'callers' => $callers->of($paths, ['bytes']),
            ];
        }
        $rest = ($this->heap['peak_bytes'] ?? 0) - array_sum(array_column($this->heap['lines'], 'bytes'));
        $calls->addRest('[no line]', 'untracked', ['seconds' => 0, 'bytes' => $rest, 'count' => 0]);
        $figures = fn (array $cost): array => ['bytes' => $this->size((float) $cost['bytes'])];
        return ['lines' => $rows, 'calls' => $calls->table($figures)];
    }

    /** @return ($bytes is null ? null : Figure) */
    private function size(int|float|null $bytes): ?Figure
    {
        return Figure::of('bytes', $bytes, $this->heap['peak_bytes']);
    }
}
