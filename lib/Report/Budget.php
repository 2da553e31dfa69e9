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
    public static function ofBytes(array $report, int $limit, bool $derived = false): self
    {
        $used = self::used($report, 'bytes', $derived);
        [$usedText, $limitText] = self::sizes($used, $limit);
        $verb = $derived ? 'copied or derived' : 'copied';
        return self::judge($used <= $limit, "$usedText $verb", "the budget of $limitText");
    }

    /** @param array<string, mixed> $report */
    public static function ofCopies(array $report, int $limit, bool $derived = false): self
    {
        $copies = self::used($report, 'count', $derived);
        $made = Quantity::of($copies, 'copy', 'copies') . ' made' . ($derived ? ' or derived' : '');
        return self::judge($copies <= $limit, $made, 'the budget of ' . number_format($limit));
    }

    /**
     * @param array<string, mixed> $report
     * @param array<string, mixed> $baseline
     */
    public static function ofBaseline(array $report, array $baseline, float $tolerance, bool $derived): self
    {
        $base = self::used($baseline, 'bytes', $derived);
        $used = self::used($report, 'bytes', $derived);
        [$usedText, $baseText] = self::sizes($used, $base);
        $verb = $derived ? 'copied or derived' : 'copied';
        $holds = ($used - $base) * 100 <= $base * $tolerance;
        return self::judge($holds, "$usedText $verb", "the baseline's $baseText plus $tolerance%");
    }

    public static function ofPeak(int $peak, int $limit): self
    {
        [$peakText, $limitText] = self::sizes($peak, $limit);
        return self::judge($peak <= $limit, "$peakText at the peak", "the budget of $limitText");
    }

    /** @param array<self> $budgets */
    public static function allHold(array $budgets): bool
    {
        return !in_array(false, array_column($budgets, 'holds'), true);
    }

    /** @param array<string, mixed> $report */
    private static function used(array $report, string $figure, bool $derived): int
    {
        $used = SiteList::Copies->total($report);
        return ($derived ? Sum::of($used, SiteList::Derived->total($report), [$figure]) : $used)[$figure];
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
