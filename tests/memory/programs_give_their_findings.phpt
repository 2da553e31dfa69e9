--TEST--
Each program gives its finding, line and retainer, and the saving that its fixed twin shows
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

/** @return array{string, array} the output and the report */
function trace(string $program): array
{
    static $folder;
    $report = ($folder ??= scratchFolder()) . '/report.json';
    $settings = [loadCowtrace(), 'memory_limit=-1', 'cowtrace.memory=1', "cowtrace.output=$report"];
    [, $output] = runPhp($settings, [$program]);

    return [$output, json_decode(file_get_contents($report), true)];
}

foreach (array_slice(file(__DIR__ . '/programs/expected.tsv', FILE_IGNORE_NEW_LINES), 1) as $row) {
    [$name, $kind, $word] = explode("\t", $row);
    $program = __DIR__ . "/programs/$name.php";
    $made = array_key_first(preg_grep('~// MADE$~', file($program, FILE_IGNORE_NEW_LINES))) + 1;
    [$output, $report] = trace($program);
    $memory = $report['memory'];
    $finding = $memory['findings'][0] ?? null;
    $keepers = array_filter($memory['retainers'], fn ($each) => $each['bytes'] > $memory['peak_bytes'] / 2);
    // A list takes twice the room in PHP 8.1, so there a tree's lists of children outweigh its nodes.
    $largest = array_slice($memory['lines'], 0, PHP_VERSION_ID < 80200 && $kind === 'collector' ? 2 : 1);
    $checks = [
        'line' => in_array($made, array_column($finding ? [$finding, $finding['stored_at'] ?? []] : $largest, 'line')),
        'near the peak' => $memory['pictured_bytes'] >= 0.75 * $memory['peak_bytes'],
        'explained' => $memory['explained_bytes'] >= 0.95 * $memory['pictured_bytes'],
        'retainer' => $word === '-' || preg_grep("/$word/", array_column($keepers, 'name')),
        'finding' => ($finding['kind'] ?? '-') === ($kind === 'collector' ? '-' : $kind),
    ];
    if ($finding) {
        [$fixedOutput, $fixed] = trace(__DIR__ . "/programs/$name.fixed.php");
        $saved = $report['run']['peak_bytes'] - $fixed['run']['peak_bytes'];
        $checks['saving'] = abs($finding['bytes'] - $saved) <= 0.25 * $saved;
        $left = array_filter($fixed['memory']['findings'], fn ($each) => $each['kind'] === $kind);
        $checks['twin'] = $fixedOutput === $output && array_sum(array_column($left, 'bytes')) < 0.05 * $saved;
    }
    echo "$name: ", implode(', ', array_keys($checks, false)) ?: 'ok', "\n";
}
?>
--EXPECT--
schema_per_block: ok
empty_rows: ok
trace_cycle: ok
export_by_ref: ok
explode_lines: ok
gc_parent_links: ok
control_all_needed: ok
lines_with_defaults: ok
drained_buckets: ok
points_iterated: ok
repeated_labels: ok
handlers_bind_this: ok
arrays_hold_themselves: ok
