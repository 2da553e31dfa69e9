<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

/** CPU times of untraced runs without and with a patch, in pairs that were taken in turn. */
final class Timing
{
    /** Fewer show nothing beyond noise. */
    private const FEWEST_PAIRS = 5;
    private const PAIRS_FOR_A_LARGE_CHANGE = 12;
    private const MOST_PAIRS = 20;
    /** How long to go on while in doubt, where a change could be large enough to see, and where it could not. */
    private const LONG_SECONDS = 30;
    private const SHORT_SECONDS = 1;
    private const SUSPECT_RATIO = 1.1;

    /** Student's t for 99.9%, two-sided, from 5 pairs on. It is this strict as it is asked after every pair. */
    private const T = [8.61, 6.87, 5.96, 5.41, 5.04, 4.78, 4.59, 4.44, 4.32, 4.22, 4.14, 4.07, 4.02, 3.97, 3.92, 3.88];
    /** A smaller change can come from where code and data happen to lie in memory. */
    private const LEAST_SHARE = 0.03;
    private const LEAST_SECONDS = 0.003;

    /** @param list<array{float, float}> $pairs seconds before and after */
    public function __construct(public readonly array $pairs = [])
    {
    }

    public function with(float $before, float $after): self
    {
        return new self([...$this->pairs, [max($before, 1e-6), max($after, 1e-6)]]);
    }

    public function before(): float
    {
        return exp(self::mean(array_map(log(...), array_column($this->pairs, 0))));
    }

    public function after(): float
    {
        return exp(self::mean(array_map(log(...), array_column($this->pairs, 1))));
    }

    /** -1 if the patch is faster beyond noise, 1 if it is slower, else 0. */
    public function direction(): int
    {
        $change = log($this->after() / $this->before());
        return abs($change) > max($this->margin(), $this->least()) ? $change <=> 0 : 0;
    }

    /** @param bool $matters whether a gain is expected that is large enough to see */
    public function wantsMore(bool $matters, float $secondsSpent): bool
    {
        if ($this->pairs === []) {
            return true;
        }
        $matters = $matters || $this->after() > self::SUSPECT_RATIO * $this->before();
        $looksLarge = abs(log($this->after() / $this->before())) > log(self::SUSPECT_RATIO);
        $fewest = $matters ? ($looksLarge ? self::PAIRS_FOR_A_LARGE_CHANGE : self::FEWEST_PAIRS) : 1;
        $seconds = $matters ? self::LONG_SECONDS : self::SHORT_SECONDS;
        return !$this->isSettled() && (count($this->pairs) < $fewest || $secondsSpent < $seconds);
    }

    /** Whether more pairs would not change the direction. */
    private function isSettled(): bool
    {
        return $this->direction() !== 0 || count($this->pairs) >= self::MOST_PAIRS
            || $this->margin() < 2 * $this->least() && abs(log($this->after() / $this->before())) < $this->least();
    }

    private function least(): float
    {
        return max(self::LEAST_SHARE, self::LEAST_SECONDS / max($this->before(), $this->after()));
    }

    /** Half the confidence interval of the mean of the pairs' log ratios. */
    private function margin(): float
    {
        $count = count($this->pairs);
        $ratios = array_map(static fn (array $pair): float => log($pair[1] / $pair[0]), $this->pairs);
        $mean = self::mean($ratios);
        $squares = array_sum(array_map(static fn (float $ratio): float => ($ratio - $mean) ** 2, $ratios));
        return $count < self::FEWEST_PAIRS
            ? INF
            : self::T[min($count, self::MOST_PAIRS) - self::FEWEST_PAIRS] * sqrt($squares / ($count - 1) / $count);
    }

    /** @param list<float> $values */
    private static function mean(array $values): float
    {
        return array_sum($values) / max(1, count($values));
    }
}
