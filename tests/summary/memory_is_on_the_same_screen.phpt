--TEST--
The peak, who keeps and allocated it, and the savings come first where the verdict is about them
--FILE--
<?php
require __DIR__ . '/report.inc';

$row = fn (string $name, ?int $parent, float $size): array => compact('name', 'parent') + ['bytes' => $size * MB];
$place = ['file' => '/app/src/Blocks.php', 'line' => 13, 'function' => 'Blocks::register'];
$report = report(['sites' => [site(0.02, live_bytes: 4 * MB)], 'memory' => [
    'peak_bytes' => 10 * MB, 'pictured_bytes' => 10 * MB, 'file' => '/app/src/Import.php', 'line' => 102,
    'lines' => [$place + ['bytes' => 4 * MB], $place + ['bytes' => MB], ['line' => 9] + $place + ['bytes' => 1000]],
    'retainers' => [
        $row('$import', null, 7),
        $row('$import->state', 0, 6.9),
        $row('$import->state->blocks', 1, 5),
        $row('$import->state->blocks[...]', 2, 4.9),
        $row('$import->state->log', 1, 1.5),
        $row('$import->state->name', 1, 0.1),
        $row('compiled code', null, 2),
        $row('$small', null, 0.1),
    ],
    'findings' => [
        $place + ['kind' => 'equal', 'bytes' => 4 * MB, 'count' => 2000, 'retainer' => 3, 'advice' => 'How.'],
        ['kind' => 'slack', 'bytes' => MB / 2, 'count' => 1, 'file' => null, 'retainer' => null, 'advice' => 'Shrink it.'],
        ['kind' => 'references', 'bytes' => 320, 'count' => 10],
    ],
]]);
echo cowtrace_summary($report), "\n", json_encode(cowtrace_verdict($report)['reasons']), "\n";
?>
--EXPECT--
cowtrace: 45% of the 10.0 MB peak could be saved.
In all: 200 copies (7.0 MB); 1.0 s of CPU time; a peak of 10.0 MB.

Memory, at its peak of 10.0 MB in src/Import.php:102
Kept by:
     6.9 MB  $import->state
         4.9 MB  $import->state->blocks[...]
         1.5 MB  $import->state->log
     2.0 MB  compiled code
Allocated at:
     5.0 MB  src/Blocks.php:13  Blocks::register()

1. 4.0 MB could be saved: 2,000 equal arrays, kept by $import->state->blocks[...]
   src/Blocks.php:13  Blocks::register()
   How.

2. 512.0 KB could be saved: unused room in 1 array
   Shrink it.

Not listed: 1 smaller saving (320 B).

Time
1. 20 ms (2%): 7.0 MB in 200 copies; 4.0 MB of it is alive at the peak
   src/Index.php:41  Index::add()

[{"code":"memory","text":"45% of the 10.0 MB peak could be saved.","sites":[],"findings":[0,1,2]}]
