<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** What one PHP process printed and found for each of its programs. */
final class Run
{
    /** @var array<int|string, string> by seed, with `start` and `end` for what came before and after */
    public array $outputs = [];
    /** @var array<int, array<string, mixed>> by seed, for the programs that finished */
    public array $results = [];
    public int $status;

    /** @param list<int> $seeds */
    public function __construct(Configuration $configuration, string $folder, public readonly array $seeds)
    {
        $streams = [1 => ['file', "$folder/output", 'w'], 2 => ['redirect', 1], 3 => ['file', "$folder/results", 'w']];
        $this->status = proc_close(proc_open($configuration->command($folder, $seeds), $streams, $pipes, $folder));

        foreach (explode("\n=== ", "start\n" . file_get_contents("$folder/output")) as $section) {
            [$seed, $output] = explode("\n", $section, 2) + [1 => ''];
            $this->outputs[$seed] = $output;
        }
        foreach (file("$folder/results") as $line) {
            $result = json_decode($line, true, flags: JSON_THROW_ON_ERROR);
            $this->results[$result['seed']] = $result;
        }
    }

    /** The first program that did not finish. */
    public function diedIn(): ?int
    {
        return array_values(array_diff($this->seeds, array_keys($this->results)))[0] ?? null;
    }
}
