<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Console\Quantity;
use Cowtrace\Failure;
use Cowtrace\Fix\Changeset;
use Cowtrace\Fix\Status;

/** The steps that hold one changeset against the control. Each throws Rejected. */
final class Experiment
{
    /** Comparing a large array costs several times as much as copying it. */
    private const SIDE_BY_SIDE_SLOWDOWN = 10;

    public readonly StandIns $standIns;

    /** @param \Closure(string): void $progress is told each step */
    public function __construct(
        private readonly Subject $subject,
        private readonly Control $control,
        private readonly Changeset $changes,
        private readonly \Closure $progress,
    ) {
        $this->standIns = new StandIns($subject->workspace, $changes);
    }

    public function checkBehaviour(): void
    {
        ($this->progress)('comparing');
        $this->run();
        if ($this->standIns->wereIgnored()) {
            throw new Rejected(Status::Unverifiable, 'cannot be verified, as the program compiles none of its files');
        }
    }

    /** Returns how often the old and the new statement agreed. */
    public function checkSideBySide(Changeset $both): int
    {
        ($this->progress)('running both statements');
        $standIns = new StandIns($this->subject->workspace, $both);
        $limit = Limit::after($this->control->behaviour->run, self::SIDE_BY_SIDE_SLOWDOWN);
        // Both results are in memory at once.
        $run = $this->subject->run($standIns, $limit, ['memory_limit=-1', 'max_execution_time=0'])->run;
        $agreements = SideBySide::agreements($standIns)
            ?? throw new Rejected(Status::Changed, "changed the statement's result");
        $ranThrough = !$run->wasStopped && $run->ending->status === $this->control->behaviour->run->ending->status;
        return $ranThrough && $agreements > 0 ? $agreements : throw new Rejected(
            Status::Unverifiable,
            'cannot be verified, as the old and the new statement could not be run side by side',
        );
    }

    /** Returns false if there is a test command, and it never met the patch. */
    public function checkTest(): bool
    {
        if ($this->control->test === null) {
            return true;
        }
        ($this->progress)('testing');
        $standIns = new StandIns($this->subject->workspace, $this->changes);
        $run = $this->subject->test($standIns, Limit::after($this->control->test));
        if (!$run->ending->succeeded()) {
            throw new Rejected(Status::Changed, 'made the --test command ' . ($run->wasStopped ? 'hang' : 'fail'));
        }
        // Another command, such as cmp, may have no need of the patch.
        if (!$standIns->wereInReach() && stripos((string) $this->subject->testCommand, 'php') !== false) {
            $why = 'cannot be verified, as no patch reaches the PHP of --test; use this PHP, without -n';
            throw new Rejected(Status::Unverifiable, $why);
        }
        if ($standIns->wereIgnored() && !$this->control->behaviour->showsSomething()) {
            throw new Rejected(
                Status::Unverifiable,
                'cannot be verified, as the --test command compiles none of its files',
            );
        }
        return !$standIns->wereIgnored();
    }

    public function trace(): Gain
    {
        ($this->progress)('tracing');
        try {
            $trace = $this->subject->trace($this->standIns, Limit::after($this->control->trace->run));
        } catch (Failure $failure) {
            throw new Rejected(Status::Unverifiable, "cannot be verified, as {$failure->getMessage()}");
        }
        $gain = $trace->report === null ? throw self::hung($trace->run) : Gain::between($this->control->trace, $trace);
        if ($gain->peakDirection() > 0) {
            throw new Rejected(Status::NoGain, 'raised the peak from ' . Quantity::sizes(...$gain->peak), $gain);
        }
        return $gain;
    }

    /** @param bool $matters whether the gain could be large enough to see. If not, only a loss is worth waiting for. */
    public function time(Gain $gain, bool $matters): Gain
    {
        $timing = new Timing();
        $start = microtime(true);
        for ($pairs = 0; $timing->wantsMore($matters, microtime(true) - $start); $pairs++) {
            ($this->progress)('timing, round ' . ($pairs + 1));
            // Neither always goes first.
            $after = $pairs % 2 === 1 ? $this->run() : null;
            $timing = $timing->with($this->control->runAgain(), $after ?? $this->run());
        }
        if ($timing->direction() > 0) {
            $more = round(100 * ($timing->after() / $timing->before() - 1));
            // Whether that is a good trade is for the user to say.
            $trade = $gain->peakDirection() < 0
                ? 'behaved the same and lowered the peak from ' . Quantity::sizes(...$gain->peak) . ', but '
                : '';
            throw new Rejected(Status::NoGain, "{$trade}took $more% more CPU time", $gain->timed($timing));
        }
        return $gain->timed($timing);
    }

    /** Returns its CPU time. */
    private function run(): float
    {
        $expected = $this->control->behaviour;
        $behaviour = $this->subject->run($this->standIns, Limit::after($expected->run));
        $difference = $behaviour->differenceFrom($expected, $this->changes->paths());
        $this->subject->workspace->remove($behaviour->run->folder);
        return match (true) {
            $behaviour->run->wasStopped => throw self::hung($behaviour->run),
            $difference !== null => throw new Rejected(Status::Changed, "changed $difference"),
            default => $behaviour->run->ending->cpuSeconds,
        };
    }

    private static function hung(Run $run): Rejected
    {
        return new Rejected(
            Status::Changed,
            'did not end, and was stopped after ' . cowtrace_format('seconds', $run->seconds),
        );
    }
}
