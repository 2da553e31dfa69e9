<?php

declare(strict_types=1);

namespace Cowtrace\Bench;

/** The tables for real libraries. */
final class Workloads
{
    /**
     * @param list<string> $paths
     * @param array<string, Setup> $setups
     */
    public function __construct(private readonly array $paths, private readonly array $setups)
    {
    }

    public function instructions(float $scale, string $folder): Table
    {
        $programs = $this->programs($scale);
        $results = Results::counted($programs, $this->setups, $folder);
        $heading = "Instructions, at scale $scale";

        return $this->table($heading, $programs, $results, 'instructions', '%.4f×', 'millions', 1e-6);
    }

    public function time(float $scale, int $rounds): Table
    {
        $programs = $this->programs($scale);
        $results = Results::timed($programs, $this->setups, $rounds);
        $heading = "CPU time, at scale $scale, best of $rounds interleaved runs";

        return $this->table($heading, $programs, $results, 'seconds', '%.2f×', 'ms', 1e3);
    }

    /** @return list<Program> */
    private function programs(float $scale): array
    {
        return array_map(static fn (string $path) => new Program($path, ['SCALE' => $scale]), $this->paths);
    }

    /** @param list<Program> $programs */
    private function table(
        string $heading,
        array $programs,
        Results $results,
        string $measure,
        string $format,
        string $unit,
        float $factor,
    ): Table {
        $table = new Table($heading, ['setup', ...array_column($programs, 'name'), 'geometric mean', 'worst']);
        foreach (Setup::withBaselines($this->setups) as $setup) {
            $figures = [];
            foreach ($programs as $program) {
                $figures[] = $setup->baseline
                    ? $results->ratio($measure, $program, $setup)
                    : $results->least($measure, $program, $setup) * $factor;
            }
            if ($setup->baseline) {
                array_push($figures, array_product($figures) ** (1 / count($figures)), max($figures));
                $table->add($setup->title, ...array_map(static fn (float $each) => sprintf($format, $each), $figures));
            } else {
                $table->add("$setup->title ($unit)", ...[...array_map(number_format(...), $figures), '', '']);
            }
        }

        return $table;
    }
}
