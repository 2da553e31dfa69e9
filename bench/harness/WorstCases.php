<?php

declare(strict_types=1);

namespace Cowtrace\Bench;

/** The tables for programs that do nothing but what costs cowtrace most, at two sizes each. */
final class WorstCases
{
    /** For each program: its unit of work, its full size, and the size that Valgrind runs. */
    public const SIZES = [
        'small_copies' => ['copy at depth 10', 10_000_000, 200_000],
        'calls' => ['call', 10_000_000, 500_000],
        'appends' => ['append', 10_000_000, 500_000],
        'sites' => ['site', 10_000, 10_000],
        'long_function' => ['line', 10_000, 10_000],
        'spreads' => ['spread', 20_000, 20_000],
        'deep_stack' => ['level', 500_000, 50_000],
        'large_heap' => ['object', 1_000_000, 200_000],
    ];

    /**
     * @param list<string> $names
     * @param array<string, Setup> $setups
     */
    public function __construct(private readonly array $names, private readonly array $setups)
    {
    }

    /** The cost of one more unit is the slope between the two sizes, which leaves start-up out. */
    public function instructions(string $folder): Table
    {
        $pairs = $this->pairs(2);
        $results = Results::counted(array_merge(...$pairs), $this->setups, $folder);
        $table = new Table('Worst cases: instructions', [
            'case', 'size', 'against plain', 'extra at a tenth', 'extra at this size', 'growth', 'for each further',
        ]);
        foreach ($pairs as [$small, $large]) {
            foreach ($this->setups as $setup) {
                $less = $results->excess('instructions', $small, $setup);
                $more = $results->excess('instructions', $large, $setup);
                $each = ($more - $less) / ($large->size['SIZE'] - $small->size['SIZE']);
                $table->add(
                    "$large->name, `$setup->name`",
                    number_format($large->size['SIZE']),
                    sprintf('%.2f×', $results->ratio('instructions', $large, $setup)),
                    number_format($less),
                    number_format($more),
                    sprintf('%.1f×', $more / $less),
                    self::SIZES[$large->name][0] . ': ' . number_format($each),
                );
            }
        }

        return $table;
    }

    public function timeAndMemory(int $rounds): Table
    {
        $pairs = $this->pairs(1);
        $results = Results::timed(array_merge(...$pairs), $this->setups, $rounds);
        $table = new Table('Worst cases: CPU time, and peak resident memory over plain PHP', [
            'case', 'size', 'CPU time', 'memory at a tenth', 'memory at this size',
        ]);
        foreach ($pairs as [$small, $large]) {
            foreach ($this->setups as $setup) {
                $table->add(
                    "$large->name, `$setup->name`",
                    number_format($large->size['SIZE']),
                    sprintf('%.2f×', $results->ratio('seconds', $large, $setup)),
                    sprintf('%.1f MB', $results->excess('peakBytes', $small, $setup) / 2 ** 20),
                    sprintf('%.1f MB', $results->excess('peakBytes', $large, $setup) / 2 ** 20),
                );
            }
        }

        return $table;
    }

    /** @return list<array{Program, Program}> each program at a tenth of a size in SIZES, and at that size */
    private function pairs(int $column): array
    {
        $pairs = [];
        foreach ($this->names as $name) {
            $path = dirname(__DIR__) . "/worst/$name.php";
            $size = self::SIZES[$name][$column];
            $pairs[] = [new Program($path, ['SIZE' => intdiv($size, 10)]), new Program($path, ['SIZE' => $size])];
        }

        return $pairs;
    }
}
