<?php

declare(strict_types=1);

namespace Cowtrace;

use Cowtrace\Report\Budget;
use Cowtrace\Report\Excused;
use PHPUnit\Framework\Assert;

/** Copy budgets for a PHPUnit test case. A failure shows the summary of what the work copied. */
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

    /**
     * Fails where copies cannot be seen, since any budget would hold there.
     *
     * @return array<string, mixed>
     */
    private static function measureCopies(callable $work): array
    {
        if (!extension_loaded('cowtrace')) {
            Assert::fail('The cowtrace extension is not loaded. Enable it, or start PHPUnit with "cowtrace run".');
        }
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
            $summary = cowtrace_summary($report, sort: $sort, derived: false);
            Assert::fail(ltrim("$message\n") . "$budget->sentence.\n\n$summary");
        }
        // Counts the assertion, so that PHPUnit does not call the test risky.
        Assert::assertTrue($budget->holds);
    }
}
