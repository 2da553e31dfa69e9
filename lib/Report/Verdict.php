<?php

declare(strict_types=1);

namespace Cowtrace\Report;

use Cowtrace\Php\Extension;

/** The one verdict, which only the extension works out. */
final class Verdict
{
    /**
     * For a report whose figures have changed. Without the extension it has no verdict.
     *
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    public static function renewed(array $report): array
    {
        $report['verdict'] = Extension::isLoaded() ? cowtrace_verdict($report)['verdict'] : null;
        return $report;
    }

    /**
     * As cowtrace_verdict() gives it. Without the extension the saved codes stand in for its words.
     *
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    public static function of(array $report): array
    {
        if (Extension::isLoaded()) {
            return cowtrace_verdict($report);
        }
        $codes = $report['verdict'] ?? null;
        return ['verdict' => $codes, 'headline' => implode(', ', $codes ?? []), 'reasons' => []];
    }

    /** @param list<string> $codes */
    public static function endedEarly(array $codes): bool
    {
        return array_intersect($codes, ['memory-limit', 'failed']) !== [];
    }
}
