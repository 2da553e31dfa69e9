--TEST--
Around memory_limit, a growing string ends the same way traced and untraced
--DESCRIPTION--
A huge block grows in place only if nothing is mapped behind it, and otherwise counts twice.
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

$program = <<<'PHP'
    [, $rows, $pieces] = $argv;
    for ($i = 0; $i < $rows; $i++) {
        $list[] = "s$i";
    }
    $list = null;
    gc_mem_caches();
    for ($csv = '', $i = 0; $i < $pieces; $i++) {
        $csv .= str_repeat('x', 100000);
    }
    echo 'done';
    PHP;
$plain = ['memory_limit=32M', 'display_errors=0'];
$traced = [...$plain, loadCowtrace(), 'cowtrace.memory=1', 'cowtrace.output=' . scratchFolder() . '/r.json'];
$ends = [];
foreach ([0, 200000] as $rows) {
    foreach ([120, 190, 250, 300, 360] as $pieces) {
        $run = fn (array $settings) => runPhp($settings, ['-r', $program, "$rows", "$pieces"])[1] === 'done';
        // Once in a while the kernel's random layout changes the end, also untraced.
        for ($tries = 0; $tries < 5 && ($ends["$rows $pieces"] = $run($plain)) !== $run($traced); $tries++) {
        }
        echo $tries === 5 ? "$rows rows and $pieces pieces end differently\n" : '';
    }
}
echo 'some finish: ', json_encode(in_array(true, $ends)), "\nsome die: ", json_encode(in_array(false, $ends)), "\n";
?>
--EXPECT--
some finish: true
some die: true
