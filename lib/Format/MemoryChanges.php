<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Palette;
use Cowtrace\Console\Printable;
use Cowtrace\Console\Quantity;
use Cowtrace\Console\Style;
use Cowtrace\Report\Names;
use Cowtrace\Report\Retainers;

/** How the retainers differ between two pictures of the heap, as text. */
final class MemoryChanges
{
    /** Below this, two runs of the same code can differ: paths and arguments take memory too. */
    public const NOISE_BYTES = 1024;

    public function __construct(private readonly int $top, private readonly Palette $palette)
    {
    }

    /**
     * The retainers that grew, under a heading; empty if none did.
     *
     * @param list<array<string, mixed>> $before
     * @param list<array<string, mixed>> $after
     */
    public function retainers(
        array $before,
        array $after,
        int $least = self::NOISE_BYTES,
        string $heading = 'Retainers that grew:'
    ): string {
        $grown = Retainers::grown($before, $after, $least);
        // Beside a leak, what grew a hundred times less would only be in the way.
        $grown = Retainers::grown($before, $after, max($least, intdiv($grown[0]['growth'] ?? 0, 100)));
        $text = $grown === [] ? '' : "\n" . $this->palette->paint(Style::Bold, $heading) . "\n";
        foreach (array_slice($grown, 0, $this->top) as $retainer) {
            $text .= '  ' . $this->palette->paint(Style::Red, sprintf('%10s', Quantity::change($retainer['growth'])))
                . str_repeat('  ', $retainer['depth'] + 1) . Printable::line(self::describe($retainer)) . "\n";
        }
        $rest = count($grown) - $this->top;
        return $text . ($rest > 0 ? '  and ' . Quantity::of($rest, 'more retainer') . "; --top shows more\n" : '');
    }

    /** @param array<string, mixed> $retainer */
    private static function describe(array $retainer): string
    {
        $count = $retainer['count'] ?? 0;
        $earlier = $retainer['before']['count'] ?? $count;
        $values = ($earlier === $count ? '' : number_format($earlier) . ' -> ') . Quantity::of($count, 'value');
        $facts = [$retainer['class'] ?? null, 'now ' . Quantity::size($retainer['bytes']), $count > 1 ? $values : null];
        return $retainer['name']
            . (isset($retainer['function']) ? ' in ' . Names::function(['function' => $retainer['function']]) : '')
            . ' (' . implode(', ', array_filter($facts)) . ')';
    }
}
