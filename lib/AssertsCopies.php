<?php

declare(strict_types=1);

namespace Cowtrace;

use Cowtrace\Report\Budget;
use Cowtrace\Report\Excused;
use PHPUnit\Framework\Assert;

/** Budgets for copies and memory in a PHPUnit test case. A failure shows the lines or retainers that did it. */
trait AssertsCopies
{
    /** Asserts that $work copies no array and no string. */
    public static function assertNoCopies(callable $work, string $message = ''): void
    {
        $report = self::measureCopies($work);
        self::assertCopyBudget(Budget::ofCopies($report, 0), $report, 'count', $message);
    }

    /** Asserts that the copies that $work makes come to no more than $bytes. */
    public static function assertCopiesAtMost(int $bytes, callable $work, string $message = ''): void
    {
        if ($bytes < 0) {
            throw new \ValueError('assertCopiesAtMost(): Argument #1 ($bytes) must be 0 or more');
        }
        $report = self::measureCopies($work);
        self::assertCopyBudget(Budget::ofBytes($report, $bytes), $report, 'bytes', $message);
    }

    /** Asserts that $work never takes memory_get_usage() more than $bytes above its value at entry. */
    public static function assertPeakAtMost(int $bytes, callable $work, string $message = ''): void
    {
        if ($bytes < 0) {
            throw new \ValueError('assertPeakAtMost(): Argument #1 ($bytes) must be 0 or more');
        }
        self::needCowtrace();
        $setting = ini_set('cowtrace.memory', '1');
        try {
            $entry = memory_get_usage();
            $report = cowtrace_measure($work);
        } finally {
            $setting === false || ini_set('cowtrace.memory', $setting);
        }
        $peak = $report['memory']['peak_bytes']
            ?? Assert::fail('cowtrace cannot follow the memory in this PHP. Set cowtrace.mode to full or light.');
        self::assertCopyBudget(Budget::ofPeak(max(0, $peak - $entry), $bytes), $report, 'time', $message);
    }

    /** Asserts that after one call to warm up, further calls of $work retain nothing more. */
    public static function assertNoLeak(callable $work, string $message = ''): void
    {
        self::needCowtrace();
        if (memory_get_usage() === 0) {
            Assert::fail('PHP does not count its memory with USE_ZEND_ALLOC=0, so a leak cannot be seen.');
        }
        $leak = Leak::of($work);
        if ($leak !== null) {
            Assert::fail(ltrim("$message\n") . $leak);
        }
        Assert::assertNull($leak);
    }

    private static function needCowtrace(): void
    {
        if (!extension_loaded('cowtrace')) {
            Assert::fail('The cowtrace extension is not loaded. Enable it, or start PHPUnit with "cowtrace run".');
        }
    }

    /**
     * Fails where copies cannot be seen, since any budget would hold there.
     *
     * @return array<string, mixed>
     */
    private static function measureCopies(callable $work): array
    {
        self::needCowtrace();
        $report = cowtrace_measure($work);
        if ($report['coverage']['arrays'] === 'none') {
            Assert::fail('cowtrace cannot see array copies in this PHP. Set cowtrace.mode=full.');
        }
        return Excused::withoutClosureTables($report);
    }

    /** @param array<string, mixed> $report */
    private static function assertCopyBudget(Budget $budget, array $report, string $sort, string $message): void
    {
        if (!$budget->holds) {
            $summary = cowtrace_summary($report, sort: $sort, derived: $sort === 'time');
            Assert::fail(ltrim("$message\n") . "$budget->sentence.\n\n$summary");
        }
        // Counts the assertion, so that PHPUnit does not call the test risky.
        Assert::assertTrue($budget->holds);
    }
}
