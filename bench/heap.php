<?php

// The work of bench/heap, which describes it.
// usage: php bench/heap.php EXTENSION

declare(strict_types=1);

namespace Cowtrace\Bench;

require __DIR__ . '/harness/Table.php';

function heapCommand(string $shape, int $values, string ...$settings): string
{
    $command = [PHP_BINARY, '-n', '-dmemory_limit=-1', ...$settings, __DIR__ . '/large_heaps.php', $shape, "$values"];
    return implode(' ', array_map(escapeshellarg(...), $command));
}

/** @return array<string, float|int|bool> what large_heaps.php prints */
function figuresOf(string $command): array
{
    return json_decode((string) shell_exec($command), true, flags: JSON_THROW_ON_ERROR);
}

/** The least CPU time of three runs that only build the heap. */
function secondsToBuild(string $command): float
{
    $spent = static function (): float {
        $usage = getrusage(1) ?: [];
        return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
            + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e6;
    };
    for ($least = INF, $round = 0; $round < 3; $round++) {
        $before = $spent();
        shell_exec("$command build-only");
        $least = min($least, $spent() - $before);
    }
    return $least;
}

function instructionsOf(string $command): int
{
    $cachegrind = 'valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file=/dev/null';
    $output = (string) shell_exec("$cachegrind $command 2>&1");
    preg_match('/I +refs: +([\d,]+)/', $output, $count) or throw new \RuntimeException($output);
    return (int) str_replace(',', '', $count[1]);
}

$report = (string) tempnam(sys_get_temp_dir(), 'cowtrace');
$traced = ["-dextension=$argv[1]", '-dcowtrace.memory=1', "-dcowtrace.output=$report"];
$megabytes = static fn (float $bytes): string => number_format($bytes / 2 ** 20) . ' MB';

$columns = ['Shape', 'Values', 'Heap', 'One picture', 'Instructions a value', 'Own memory', 'Explained', 'Report'];
$table = new Table('Large heaps', [...$columns, 'Building it']);
$held = true;
foreach (['rows', 'objects'] as $shape) {
    $instructions = [];
    foreach ([1_000_000, 10_000_000] as $values) {
        $plain = figuresOf(heapCommand($shape, $values));
        $run = figuresOf(heapCommand($shape, $values, ...$traced));
        $own = $run['resident'] - $plain['resident'];
        $instructions[] = $picture = instructionsOf(heapCommand($shape, $values, $traced[0], '-dcowtrace.mode=off'))
            - instructionsOf(heapCommand($shape, $values));
        $building = secondsToBuild(heapCommand($shape, $values, ...$traced))
            / secondsToBuild(heapCommand($shape, $values));
        clearstatcache();
        $table->add(
            $shape,
            number_format($values),
            $megabytes((float) $plain['heap']),
            sprintf('%.2f s', $run['seconds']),
            number_format($picture / $values),
            $megabytes($own),
            sprintf('%.1f%%%s', 100 * $run['explained'], $run['coarse'] ? ', coarse' : ''),
            number_format(filesize($report) / 1024) . ' KB',
            sprintf('%.1f×', $building),
        );
    }
    $held = $held && $instructions[1] <= 12 * $instructions[0] && $own <= $plain['heap'] / 2 && $building <= 3;
}
unlink($report);
echo $table;
exit($held ? 0 : 1);
