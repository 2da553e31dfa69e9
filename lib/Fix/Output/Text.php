<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Output;

use Cowtrace\Console\Palette;
use Cowtrace\Console\Printable;
use Cowtrace\Console\Quantity;
use Cowtrace\Console\Style;
use Cowtrace\Fix\Changeset;
use Cowtrace\Fix\Diff\Unified;
use Cowtrace\Fix\Outcome;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Project;
use Cowtrace\Fix\Result;
use Cowtrace\Fix\Rewrite\Rewrites;
use Cowtrace\Fix\Status;
use Cowtrace\Fix\Trial\Gain;

/** The outcome for people. `patch -p1` takes all of it, since each diff starts from the one before. */
final class Text
{
    private const MOST_NAMED = 5;

    /** @param bool $forTerminal whether control characters in the source have to be spelled out */
    public function __construct(
        private readonly Outcome $outcome,
        private readonly Project $project,
        private readonly Palette $palette,
        private readonly bool $forTerminal,
    ) {
    }

    public function render(): string
    {
        $blocks = [$this->palette->paint(Style::Bold, "cowtrace: {$this->headline()}") . "\n"];
        $blocks[0] .= self::lines(array_values(array_filter([$this->outcome->caveat, $this->costliest()])));
        $earlier = new Changeset();
        foreach ($this->shown() as $result) {
            $blocks[] = $this->diff($result->patch->changes->after($earlier)) . self::lines($this->remarks($result));
            $earlier = $earlier->with($result->patch->changes);
        }
        $blocks[] = self::lines([...$this->leftOut(), ...$this->refused(), ...$this->nextStep()]);
        return implode("\n", array_filter($blocks));
    }

    /** @return list<Result> those that are safe first, so that no diff of theirs depends on another kind */
    private function shown(): array
    {
        $isShown = static fn (Result $one): bool => $one->why === null;
        $shown = array_filter($this->outcome->results, $isShown);
        $writable = $this->outcome->writable($this->project);
        $isFirst = static fn (Result $one): bool => in_array($one->patch, $writable, true);
        usort($shown, static fn (Result $one, Result $other): int => $isFirst($other) <=> $isFirst($one));
        return $shown;
    }

    private function headline(): string
    {
        $counts = fn (Result $result): bool => !$this->outcome->tried || $result->status !== Status::Untried;
        $count = count(array_filter($this->outcome->results, $counts));
        $patches = Quantity::of($count, 'patch', 'patches');
        $safe = count(array_filter($this->outcome->results, static fn (Result $result): bool => $result->isSafe()));
        return match (true) {
            $this->outcome->results === []
                => $this->outcome->refusals || $this->outcome->caveat ? 'no patches.' : 'nothing to fix.',
            $count === 0 => 'no patch is worth a trial.',
            !$this->outcome->tried => "$patches, $safe proved. Nothing was run.",
            $this->outcome->together === null => "0 of $patches passed.",
            default => "$safe of $patches passed: " . self::gain($this->outcome->together, false)
                . ', with the same output.',
        };
    }

    /** So that small patches do not pass for the whole answer. */
    private function costliest(): ?string
    {
        $patched = array_column(array_column($this->outcome->results, 'patch'), 'remedy');
        $most = max([0, ...array_column(array_filter($patched), 'seconds')]);
        $bytes = max([0, ...array_column(array_filter($patched), 'bytes')]);
        $costliest = null;
        foreach (array_column($this->outcome->refusals, 'remedy') as $remedy) {
            if ($remedy->seconds > $most && $remedy->bytes > 2 * $bytes) {
                [$most, $costliest] = [$remedy->seconds, $remedy];
            }
        }
        return $costliest === null || $this->outcome->results === [] ? null : sprintf(
            'The costliest site has no patch: %s, %s and %s.',
            $this->project->place($costliest->file, $costliest->line),
            cowtrace_format('seconds', $costliest->seconds),
            Quantity::size($costliest->bytes),
        );
    }

    private static function gain(Gain $gain, bool $whole): string
    {
        $fall = static fn (float $before, float $after): string => floor(100 * (1 - $after / $before)) . '%';
        $peaks = Quantity::sizes(...$gain->peak);
        [$before, $after] = [(float) $gain->timing?->before(), (float) $gain->timing?->after()];
        $times = cowtrace_format('seconds', $before) . ' to ' . cowtrace_format('seconds', $after);
        $faster = $gain->timing?->direction() === -1;
        $parts = array_filter([
            $faster ? "{$fall($before, $after)} less CPU time ($times)" : null,
            $gain->peakDirection() < 0 ? "a {$fall(...$gain->peak)} lower peak ($peaks)" : null,
        ]);
        if (($whole || $parts === []) && $gain->copied[1] < $gain->copied[0]) {
            $parts[] = Quantity::size($gain->copied[0] - $gain->copied[1]) . ' less copied';
        }
        return implode(', ', $faster ? $parts : [...$parts, "CPU time within noise ($times)"]);
    }

    private function diff(Changeset $changes): string
    {
        $diff = Unified::of($changes, $this->project);
        if (!$this->forTerminal) {
            return $diff;
        }
        $shown = '';
        foreach (Unified::lines($diff) as $line) {
            $text = implode("\t", array_map(Printable::line(...), explode("\t", rtrim($line, "\r\n"))));
            $style = ['+' => Style::Green, '-' => Style::Red, '@' => Style::Cyan][$line[0]] ?? null;
            $style = preg_match('~^(--- "?a|\+\+\+ "?b)/~', $line) ? Style::Bold : $style;
            $shown .= ($style === null ? $text : $this->palette->paint($style, $text)) . "\n";
        }
        return $shown;
    }

    /** @return list<string> */
    private function remarks(Result $result): array
    {
        $patch = $result->patch;
        $remarks = $result->gain === null ? [] : ['Gain: ' . self::gain($result->gain, true) . '.'];
        if ($result->comparisons > 0) {
            $remarks[] = 'Side by side, the old and the new statement gave the same result '
                . ($result->comparisons === 1 ? 'once.' : 'all ' . number_format($result->comparisons) . ' times.');
        }
        $conditions = array_values($patch->conditions);
        $last = array_pop($conditions);
        $remarks[] = match (true) {
            $patch->remedy === null => 'The trial covers only the input that it saw.',
            $last === null => 'Proved: no condition remains.',
            default => ($result->gain === null ? 'Holds if ' : 'For other input, it holds if ')
                . ($conditions === [] ? '' : implode(', ', $conditions) . ', and ') . "$last.",
        };
        $foreign = $this->project->whyUnwritable($patch);
        return [...$remarks, ...$result->notes, ...match (true) {
            $foreign !== null => ["It is $foreign, where --apply writes nothing."],
            $this->outcome->written === null => [],
            default => [$this->outcome->hasWritten($patch) ? 'Written.' : 'Not written, as it is not proved.'],
        }];
    }

    /** @return list<string> */
    private function leftOut(): array
    {
        $places = [];
        foreach ($this->outcome->results as $result) {
            $places[(string) $result->why][] = $this->project->place($result->patch->file, $result->patch->line);
        }
        $lines = [];
        foreach (array_diff_key($places, ['' => []]) as $why => $those) {
            $lines[] = 'Left out: ' . self::some($those) . " $why.";
        }
        return $lines;
    }

    /** @return list<string> */
    private function refused(): array
    {
        $lines = $manual = [];
        foreach ($this->outcome->refusals as $refusal) {
            $place = $this->project->place($refusal->remedy->file, $refusal->remedy->line);
            $refusal->why === Rewrites::NOT_MECHANICAL
                ? $manual[] = $place
                : $lines[] = "No patch for $place: $refusal->why.";
        }
        if ($manual !== []) {
            $lines[] = 'No patch for ' . self::some($manual) . ': the remedy is not mechanical. '
                . 'Try a change of your own with --try --patch FILE.';
        }
        return array_values(array_unique($lines));
    }

    /** @return list<string> */
    private function nextStep(): array
    {
        $writable = count($this->outcome->writable($this->project));
        $written = $this->outcome->written;
        $files = count(Patch::together($written ?? [])->paths());
        $untried = !$this->outcome->tried && $writable < count($this->outcome->results);
        return array_values(array_filter([
            match (true) {
                $written === [] => 'No file was changed.',
                $written !== null => 'Wrote ' . Quantity::of($writable, 'patch', 'patches') . ' to '
                    . Quantity::of($files, 'file') . '.',
                $writable === 0 => null,
                $untried => 'To write what is proved, add --apply.',
                default => 'To write ' . ($writable === 1 ? 'it' : 'them') . ', add --apply.',
            },
            $untried ? 'To try patches by running them: cowtrace fix --try SCRIPT' : null,
        ]));
    }

    /** @param list<string> $places */
    private static function some(array $places): string
    {
        $places = array_unique($places);
        $more = count($places) - self::MOST_NAMED;
        return implode(', ', array_slice($places, 0, self::MOST_NAMED)) . ($more > 0 ? " and $more more" : '');
    }

    /** @param list<string> $lines */
    private static function lines(array $lines): string
    {
        return implode('', array_map(static fn (string $line): string => Printable::line($line) . "\n", $lines));
    }
}
