<?php

// The work of bench/heap, which describes it.
// usage: php bench/heap.php EXTENSION

declare(strict_types=1);

namespace Cowtrace\Bench;

require __DIR__ . '/harness/Table.php';

/** @return array<string, float|int|bool> what large_heaps.php prints */
function buildHeap(string $shape, int $values, string ...$settings): array
{
    $command = [PHP_BINARY, '-n', '-dmemory_limit=-1', ...$settings, __DIR__ . '/large_heaps.php', $shape, "$values"];
    $output = (string) shell_exec(implode(' ', array_map(escapeshellarg(...), $command)));
    return json_decode($output, true, flags: JSON_THROW_ON_ERROR);
}

$report = (string) tempnam(sys_get_temp_dir(), 'cowtrace');
$traced = ["-dextension=$argv[1]", '-dcowtrace.memory=1', "-dcowtrace.output=$report"];
$megabytes = static fn (float $bytes): string => number_format($bytes / 2 ** 20) . ' MB';

$table = new Table('Large heaps', ['Shape', 'Values', 'Heap', 'One picture', 'Own memory', 'Explained', 'Report']);
$held = true;
foreach (['rows', 'objects'] as $shape) {
    $seconds = [];
    foreach ([1_000_000, 10_000_000] as $values) {
        $plain = buildHeap($shape, $values);
        $run = buildHeap($shape, $values, ...$traced);
        $own = $run['resident'] - $plain['resident'];
        $seconds[] = $run['seconds'];
        clearstatcache();
        $table->add(
            $shape,
            number_format($values),
            $megabytes((float) $plain['heap']),
            sprintf('%.2f s', $run['seconds']),
            $megabytes($own),
            sprintf('%.1f%%%s', 100 * $run['explained'], $run['coarse'] ? ', coarse' : ''),
            number_format(filesize($report) / 1024) . ' KB',
        );
    }
    $held = $held && $seconds[1] <= 15 * $seconds[0] && $own <= $plain['heap'] / 2;
}
unlink($report);
echo $table;
exit($held ? 0 : 1);
