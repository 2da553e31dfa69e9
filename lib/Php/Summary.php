<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Failure;

/** The extension's summary of a report, whether or not this process has the extension loaded. */
final class Summary
{
    private const CALL = 'function_exists("cowtrace_summary") or exit(1);'
        . ' echo cowtrace_summary(...unserialize(stream_get_contents(STDIN)));';

    /** @param array<string, mixed> $report */
    public static function of(array $report, int $top): string
    {
        if (extension_loaded('cowtrace')) {
            return cowtrace_summary($report, $top);
        }
        return Process::filter([...Interpreter::bare(), '-r', self::CALL], serialize([$report, $top]))
            ?? throw new Failure('the extension gave no summary; was it built for PHP ' . PHP_VERSION . '?');
    }
}
