<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Output;

use Cowtrace\Console\Printable;
use Cowtrace\Fix\Diff\Unified;
use Cowtrace\Fix\Outcome;
use Cowtrace\Fix\Project;
use Cowtrace\Fix\Refusal;
use Cowtrace\Fix\Result;
use Cowtrace\Fix\Trial\Gain;
use Cowtrace\Format;

/** The outcome for programs. docs/fix.md lists the keys. */
final class Json
{
    public static function of(Outcome $outcome, Project $project): string
    {
        $patch = static fn (Result $result): array => self::patch($result, $outcome, $project);
        $refusal = static fn (Refusal $one): array => [
            'file' => $one->remedy->file, 'line' => $one->remedy->line,
            'remedy' => ['id' => $one->remedy->id], 'why' => $one->why,
        ];
        return json_encode([
            'patches' => array_map($patch, $outcome->results),
            'together' => $outcome->together === null ? null : self::figures($outcome->together),
            'declined' => array_map($refusal, $outcome->refusals),
            'caveat' => $outcome->caveat,
        ], Format\Json::FLAGS | JSON_PRETTY_PRINT) . "\n";
    }

    /** @return array<string, mixed> */
    private static function patch(Result $result, Outcome $outcome, Project $project): array
    {
        $patch = $result->patch;
        $diff = Unified::of($patch->changes, $project);
        return [
            'file' => $patch->file,
            'line' => $patch->line,
            'remedy' => $patch->remedy === null ? null : [
                'id' => $patch->remedy->id,
                'operands' => (object) $patch->remedy->operands,
                'conditions' => array_map(strval(...), array_keys($patch->conditions)),
                'condition_texts' => array_values($patch->conditions),
            ],
            'proved' => $patch->isProved(),
            'diff' => $diff,
            ...Printable::utf8($diff) === $diff ? [] : ['diff_base64' => base64_encode($diff)],
            'status' => $result->status->value,
            'why' => $result->why,
            'notes' => $result->notes,
            'comparisons' => $result->comparisons,
            'applied' => $outcome->hasWritten($patch),
            ...self::figures($result->gain),
        ];
    }

    /** @return array<string, mixed> */
    private static function figures(?Gain $gain): array
    {
        $timing = $gain?->timing;
        $side = static fn (int $index, ?float $seconds): array => [
            'cpu_seconds' => $seconds === null ? null : round($seconds, 6),
            'copied_bytes' => $gain?->copied[$index],
            'peak_bytes' => $gain?->peak[$index],
        ];
        return [
            'before' => $side(0, $timing?->before()),
            'after' => $side(1, $timing?->after()),
            'within_noise' => $timing === null ? null : $timing->direction() === 0,
        ];
    }
}
