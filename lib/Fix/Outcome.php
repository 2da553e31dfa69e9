<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

use Cowtrace\Fix\Trial\Gain;

/** All that one call of the command has found and done. */
final class Outcome
{
    /**
     * @param list<Result> $results
     * @param list<Refusal> $refusals
     * @param ?string $caveat a sentence on why the report or the run may not tell all
     * @param ?Gain $together of all the patches that passed
     * @param ?list<Patch> $written null without --apply
     */
    public function __construct(
        public readonly array $results,
        public readonly array $refusals,
        public readonly ?string $caveat,
        public readonly bool $tried = false,
        public readonly ?Gain $together = null,
        public readonly ?array $written = null,
    ) {
    }

    public static function untried(Plan $plan): self
    {
        $results = array_map(static fn (Patch $patch): Result => new Result($patch), $plan->patches);
        return new self($results, $plan->refusals, $plan->caveat);
    }

    /** @return list<Patch> those that --apply writes */
    public function writable(Project $project): array
    {
        $fits = static fn (Result $one): bool => $one->isSafe() && $project->whyUnwritable($one->patch) === null;
        return array_column(array_filter($this->results, $fits), 'patch');
    }

    public function applied(Project $project): self
    {
        $patches = $this->writable($project);
        Writer::write(Patch::together($patches), $project);
        return new self($this->results, $this->refusals, $this->caveat, $this->tried, $this->together, $patches);
    }

    public function hasWritten(Patch $patch): bool
    {
        return in_array($patch, $this->written ?? [], true);
    }
}
