<?php

declare(strict_types=1);

namespace Cowtrace;

use Cowtrace\Report\Budget;
use PHPUnit\Framework\Assert;

/** Copy budgets for a PHPUnit test case. A failure shows the summary of what the work copied. */
trait AssertsCopies
{
    /** Asserts that $work copies no array and no string. */
    public static function assertNoCopies(callable $work, string $message = ''): void
    {
        $report = self::measureCopies($work);
        self::assertCopyBudget(Budget::ofCopies($report, 0), $report, $message);
    }

    /** Asserts that the copies that $work makes come to no more than $bytes. */
    public static function assertCopiesAtMost(int $bytes, callable $work, string $message = ''): void
    {
        if ($bytes < 0) {
            throw new \ValueError('assertCopiesAtMost(): Argument #1 ($bytes) must be 0 or more');
        }
        $report = self::measureCopies($work);
        self::assertCopyBudget(Budget::ofBytes($report, $bytes), $report, $message);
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
        return self::withoutClosureTables($report);
    }

    /**
     * PHP copies a small table for each closure that captures something. No value is copied with
     * it and no code can avoid it, so it does not count against a budget.
     *
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    private static function withoutClosureTables(array $report): array
    {
        foreach ($report['sites'] as $index => $site) {
            if ($site['cause'] === 'closure-variables') {
                $report['totals']['copies'] -= $site['count'];
                $report['totals']['bytes'] -= $site['bytes'];
                unset($report['sites'][$index]);
            }
        }
        return $report;
    }

    /** @param array<string, mixed> $report */
    private static function assertCopyBudget(Budget $budget, array $report, string $message): void
    {
        if (!$budget->holds) {
            Assert::fail(ltrim("$message\n") . "$budget->sentence.\n\n" . cowtrace_summary($report));
        }
        // Counts the assertion, so that PHPUnit does not call the test risky.
        Assert::assertTrue($budget->holds);
    }
}
