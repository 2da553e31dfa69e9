<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

/** A traced run and its report. */
final class Trace
{
    /** @param ?array<string, mixed> $report null if the run had to be stopped */
    public function __construct(public readonly Run $run, public readonly ?array $report)
    {
    }

    /** The user does not see the program's output, and so has to be told if it failed. */
    public function caveat(): ?string
    {
        $ending = $this->run->ending;
        if (in_array('memory-limit', $this->report['verdict'] ?? [], true)) {
            return 'The unchanged program ran out of memory. To try patches on all of it, add -d memory_limit=-1.';
        }
        $how = $ending->signal === null ? "with status $ending->status" : "by signal $ending->signal";
        return $ending->succeeded() ? null : rtrim("The unchanged program ended $how: {$this->run->lastWords()}", ': ');
    }

    public function copiedBytes(): int
    {
        return ($this->report['totals']['bytes'] ?? 0) + ($this->report['totals']['derived_bytes'] ?? 0);
    }

    public function peakBytes(): int
    {
        return $this->report['run']['peak_bytes'] ?? 0;
    }
}
