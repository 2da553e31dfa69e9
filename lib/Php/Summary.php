<?php

declare(strict_types=1);

namespace Cowtrace\Php;

/** The extension's summary of a report. */
final class Summary
{
    /** @param array<string, mixed> $report */
    public static function of(array $report, int $top): string
    {
        return cowtrace_summary($report, $top);
    }
}
