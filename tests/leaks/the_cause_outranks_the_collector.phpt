--TEST--
Beside a leak or a whole list the collector is not to be turned off, and never both called and called less
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

$programs = [
    'class Log { static $seen = []; } for ($i = 0; $i < 1500; $i++) Log::$seen[] = str_pad("$i", 999);',
    'function rows() { for ($i = 0; $i < 5000; $i++) $all[] = ["id" => $i]; return $all; } foreach (rows() as $r) { }',
    'for ($i = 1; $i <= 200; $i++) { $a = new stdClass; $a->a = $a; $a->text = str_pad("$i", 20000);
        $i % 100 || gc_collect_cycles(); }',
];
foreach ($programs as $code) {
    $report = reportOn(scriptWith($code));
    $costly = ['runs' => 2, 'seconds' => 0.5, 'roots' => 20000, 'freed' => 0];
    $report['collector'] = $costly + $report['collector'];
    $report['run']['cpu_seconds'] = 1.0;
    preg_match_all('/gc_disable|Or call gc_\w+|less often|Mend that first/', cowtrace_summary($report), $said);
    echo $report['memory']['findings'][0]['kind'], ': ', implode(', ', $said[0]), "\n";
}
?>
--EXPECT--
leak: Mend that first
whole: Mend that first
garbage: less often
