<?php

declare(strict_types=1);

namespace Cowtrace\Report;

use Cowtrace\Console\Quantity;

/** A limit held against a report's totals, with the sentence that says how it went. */
final class Budget
{
    private function __construct(public readonly bool $holds, public readonly string $sentence)
    {
    }

    /** @param array<string, mixed> $report */
    public static function ofBytes(array $report, int $limit): self
    {
        $used = $report['totals']['bytes'];
        [$usedText, $limitText] = self::sizes($used, $limit);
        return self::judge($used <= $limit, "$usedText copied", "the budget of $limitText");
    }

    /** @param array<string, mixed> $report */
    public static function ofCopies(array $report, int $limit): self
    {
        $copies = $report['totals']['copies'];
        $made = Quantity::of($copies, 'copy', 'copies');
        return self::judge($copies <= $limit, "$made made", 'the budget of ' . number_format($limit));
    }

    /**
     * @param array<string, mixed> $report
     * @param array<string, mixed> $baseline
     */
    public static function ofBaseline(array $report, array $baseline, float $tolerance): self
    {
        $base = $baseline['totals']['bytes'];
        $used = $report['totals']['bytes'];
        [$usedText, $baseText] = self::sizes($used, $base);
        $holds = ($used - $base) * 100 <= $base * $tolerance;
        return self::judge($holds, "$usedText copied", "the baseline's $baseText plus $tolerance%");
    }

    /** @param array<self> $budgets */
    public static function allHold(array $budgets): bool
    {
        return !in_array(false, array_column($budgets, 'holds'), true);
    }

    /** @return array{string, string} in bytes, where rounding would make different sizes look the same */
    private static function sizes(int $a, int $b): array
    {
        return $a !== $b && Quantity::size($a) === Quantity::size($b)
            ? [Quantity::of($a, 'byte'), Quantity::of($b, 'byte')]
            : [Quantity::size($a), Quantity::size($b)];
    }

    private static function judge(bool $holds, string $used, string $limit): self
    {
        return new self($holds, "$used, " . ($holds ? 'within' : 'over') . " $limit");
    }
}
