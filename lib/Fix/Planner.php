<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

use Cowtrace\Fix\Rewrite\Candidate;
use Cowtrace\Fix\Rewrite\Rewrite;
use Cowtrace\Fix\Rewrite\Rewrites;
use Cowtrace\Fix\Rewrite\Task;
use Cowtrace\Fix\Syntax\SourceFile;
use Cowtrace\Report\SiteList;

/** Finds the code that each remedy of a report is about, and has its rewrite patch it. */
final class Planner
{
    /** @var array<string, list<array<string, mixed>>> the report's `sources`, by file */
    private array $checksums = [];
    /** @var array<string, \ArrayObject<string, true>> the lasting new variables, by file */
    private array $taken = [];

    /** @param array<string, mixed> $report */
    public function __construct(private readonly Project $project, private readonly array $report)
    {
        foreach ($report['sources'] ?? [] as $source) {
            $this->checksums[$source['file']][] = $source;
        }
    }

    /** @param ?int $most how many patches to stop at */
    public function plan(?int $most = null): Plan
    {
        $patches = $refusals = [];
        foreach (Remedy::allIn($this->report) as $remedy) {
            if (count($patches) === $most) {
                break;
            }
            try {
                $patches = self::add($this->patch($remedy), $patches);
            } catch (Declined $declined) {
                $refusals[] = new Refusal($remedy, $declined->getMessage());
            }
        }
        $sites = [...SiteList::Copies->in($this->report), ...SiteList::Derived->in($this->report)];
        $isOlder = $sites !== [] && array_column($sites, 'remedy') === [];
        $caveat = $isOlder
            ? 'The report is from an older cowtrace, and has no remedies. Trace the program again.'
            : null;
        return new Plan($patches, $refusals, $caveat);
    }

    /** @throws Declined */
    public function patch(Remedy $remedy): Patch
    {
        $rewrite = Rewrites::for($remedy->id) ?? throw new Declined(Rewrites::NOT_MECHANICAL);
        $place = $remedy->operand(Rewrites::roleOfPlace($remedy->id));
        [$path, $line] = $place->file && $place->line ? [$place->file, $place->line] : [$remedy->file, $remedy->line];
        $this->needUnchanged($remedy->file, true);
        $this->needUnchanged($path, true);
        $file = $this->project->source($path);
        $task = new Task($this->project, $file, $remedy, $this->taken[$path] ??= new \ArrayObject());
        $patch = (self::candidate($rewrite, $task, $line)->write)();
        foreach ($patch->changes->texts() as $changed => $text) {
            $this->needUnchanged($changed, false);
            if (!$patch->changes->isOrderly() || !SourceFile::parses($text)) {
                throw new Declined('the changed code would not be valid PHP');
            }
        }
        $file->needComments($patch->changes->edits[$path] ?? []);
        return $patch;
    }

    /**
     * Several sites can ask for one and the same change.
     *
     * @param list<Patch> $patches
     * @return list<Patch>
     */
    private static function add(Patch $patch, array $patches): array
    {
        foreach ($patches as $earlier) {
            if ($earlier->changes->texts() === $patch->changes->texts()) {
                $same = static fn (Patch $one): Patch => $one === $earlier ? $one->alsoFor($patch) : $one;
                return array_map($same, $patches);
            }
            if ($earlier->changes->overlaps($patch->changes)) {
                throw new Declined("it overlaps the patch for line $earlier->line; trace again after that one");
            }
        }
        return [...$patches, $patch];
    }

    private static function candidate(Rewrite $rewrite, Task $task, int $line): Candidate
    {
        $found = [];
        // A finding names the path that keeps its values, which is not what the code calls them.
        $variable = $task->remedy->savesMemory ? new Operand() : $task->remedy->operand('variable');
        foreach ($task->file->nodes as $node) {
            $candidate = $node->getStartLine() <= $line ? $rewrite->candidate($node, $task) : null;
            $fits = $candidate?->subject === null || $variable->fits($task->text($candidate->subject));
            if ($candidate !== null && $fits && $line <= $candidate->last->getEndLine()) {
                $found[] = $candidate;
            }
        }
        // Of shapes inside one another, the site is the innermost's, unless the line alone cannot tell.
        $inner = array_pop($found) ?? throw new Declined("found no {$rewrite->shape()} there");
        foreach ($found as $other) {
            if ($other->first->getStartLine() === $inner->first->getStartLine() || !$other->surrounds($inner)) {
                throw new Declined('the line has more than one statement that could be meant');
            }
        }
        return $inner;
    }

    /** @param bool $traced whether the report has to know the file */
    private function needUnchanged(string $path, bool $traced): void
    {
        $this->project->source($path);
        $state = cowtrace_source(['sources' => $this->checksums[$path] ?? []], $path, 1, 1)['state'];
        if ($state === 'changed') {
            throw new Declined(basename($path) . ' has changed since the trace');
        }
        if ($state !== 'same' && $traced) {
            throw new Declined('the report cannot tell whether ' . basename($path) . ' has changed since the trace');
        }
    }
}
