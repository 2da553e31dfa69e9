<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Console\Quantity;
use Cowtrace\Console\StatusLine;
use Cowtrace\Fix\Outcome;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Plan;
use Cowtrace\Fix\Project;
use Cowtrace\Fix\Result;
use Cowtrace\Fix\Status;

/** Tries each patch of a plan by itself, and then those that passed together. */
final class Trial
{
    /** Of the CPU time. A remedy with less at stake gains too little to time. */
    private const VISIBLE_SHARE = 0.02;

    public readonly Trace $trace;
    private readonly StandIns $none;

    /** Traces the unchanged program. */
    public function __construct(
        private readonly Subject $subject,
        private readonly Project $project,
        private readonly StatusLine $status,
    ) {
        $this->none = new StandIns($subject->workspace);
        $status->begin('tracing the unchanged program');
        $this->trace = $subject->trace($this->none);
    }

    public function of(Plan $plan): Outcome
    {
        $trivial = static fn (Patch $patch): Result => new Result($patch, why: 'would gain too little to try');
        $results = array_map($trivial, array_filter($plan->patches, $plan->isTrivial(...)));
        $patches = array_diff_key($plan->patches, $results);
        if ($patches === []) {
            return $this->outcome($results, $plan);
        }
        $this->status->begin('running the unchanged program twice');
        try {
            $control = new Control($this->subject, $this->none, $this->trace);
        } catch (Rejected $rejected) {
            $results += array_map(static fn (Patch $patch): Result => self::failed($patch, $rejected), $patches);
            return $this->outcome($results, $plan);
        }
        $number = 0;
        foreach ($patches as $index => $patch) {
            $this->status->begin('trying patch ' . ++$number . ' of ' . count($patches)
                . ", {$this->project->place($patch->file, $patch->line)}");
            try {
                $results[$index] = $this->alone($patch, $control);
            } catch (Rejected $rejected) {
                $results[$index] = self::failed($patch, $rejected);
            }
        }
        return $this->together($results, $plan, $control);
    }

    private function alone(Patch $patch, Control $control): Result
    {
        $experiment = $this->experiment([$patch], $control);
        $experiment->checkBehaviour();
        $comparisons = $patch->sideBySide === null ? 0 : $experiment->checkSideBySide($patch->sideBySide);
        $notes = $experiment->checkTest() ? [] : ['The --test command compiled none of its files.'];
        $gain = $experiment->trace();
        if ($patch->remedy === null || $gain->fulfils($patch->remedy)) {
            $gain = $experiment->time($gain, self::matters($patch, $control));
        }
        if (!$gain->fulfils($patch->remedy)) {
            throw new Rejected(Status::NoGain, 'gained nothing', $gain);
        }
        $unused = array_map($this->project->nameOf(...), $experiment->standIns->unused());
        $notes = $unused === [] ? $notes : [...$notes, 'The program did not run ' . implode(', ', $unused) . '.'];
        return new Result($patch, Status::Passed, null, $gain, $comparisons, $notes);
    }

    /** @param array<int, Result> $results by their patch's place in the plan */
    private function together(array $results, Plan $plan, Control $control): Outcome
    {
        $passed = array_filter($results, static fn (Result $result): bool => $result->status === Status::Passed);
        try {
            $gain = count($passed) > 1 ? $this->combined($passed, $control) : array_values($passed)[0]->gain ?? null;
        } catch (Rejected) {
            // Each is then taken only if it gets on with those before it.
            $kept = array_slice($passed, 0, 1);
            $gain = $kept[0]->gain;
            foreach (array_slice($passed, 1, preserve_keys: true) as $index => $result) {
                try {
                    $gain = $this->combined([...$kept, $result], $control);
                    $kept[] = $result;
                } catch (Rejected $rejected) {
                    $why = "{$rejected->getMessage()} together with the patches before it";
                    $results[$index] = new Result($result->patch, $rejected->status, $why, $result->gain);
                }
            }
        }
        return $this->outcome($results, $plan, $gain);
    }

    /** @param array<int, Result> $results */
    private function outcome(array $results, Plan $plan, ?Gain $together = null): Outcome
    {
        ksort($results);
        return new Outcome(array_values($results), $plan->refusals, $this->trace->caveat(), true, $together);
    }

    /** @param array<Result> $results */
    private function combined(array $results, Control $control): Gain
    {
        $patches = array_column($results, 'patch');
        $this->status->begin('trying ' . Quantity::of(count($patches), 'patch', 'patches') . ' together');
        $experiment = $this->experiment($patches, $control);
        $experiment->checkBehaviour();
        $experiment->checkTest();
        return $experiment->time($experiment->trace(), matters: true);
    }

    /** @param list<Patch> $patches */
    private function experiment(array $patches, Control $control): Experiment
    {
        return new Experiment($this->subject, $control, Patch::together($patches), $this->status->detail(...));
    }

    private static function matters(Patch $patch, Control $control): bool
    {
        return ($patch->remedy->seconds ?? INF) > self::VISIBLE_SHARE * $control->behaviour->run->ending->cpuSeconds;
    }

    private static function failed(Patch $patch, Rejected $rejected): Result
    {
        return new Result($patch, $rejected->status, $rejected->getMessage(), $rejected->gain);
    }
}
