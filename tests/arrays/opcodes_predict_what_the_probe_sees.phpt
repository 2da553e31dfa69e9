--TEST--
With cowtrace.probe=0, the tests of array separations give the same output
--INI--
cowtrace.probe=0
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$tests = [
    'arrays/a_write_copies_a_shared_array_once',
    'arrays/sharing_reading_and_unshared_writes_copy_nothing',
    'arrays/union_copies_its_left_side',
    'references/a_reference_into_a_shared_array_copies_it',
    'references/making_a_reference_copies_nothing',
    'references/unpacking_by_name_copies_only_for_a_reference',
    'foreach/a_loop_copies_only_what_it_shares',
];
showKeys(cowtrace_report()['coverage'], 'arrays');
foreach ($tests as $test) {
    preg_match("/<<<'CODE'\n(.*)\n    CODE.*--EXPECT--\n(.*)/s", file_get_contents(__DIR__ . "/../$test.phpt"), $parts);
    ob_start();
    showCopies(preg_replace('/^ +/m', '', $parts[1]));
    $predicted = ob_get_clean();
    echo $test, $predicted === $parts[2] ? ": same\n" : ":\n$predicted";
}
?>
--EXPECT--
arrays="opcodes"
arrays/a_write_copies_a_shared_array_once: same
arrays/sharing_reading_and_unshared_writes_copy_nothing: same
arrays/union_copies_its_left_side: same
references/a_reference_into_a_shared_array_copies_it: same
references/making_a_reference_copies_nothing: same
references/unpacking_by_name_copies_only_for_a_reference: same
foreach/a_loop_copies_only_what_it_shares: same
