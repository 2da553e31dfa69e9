--TEST--
check --baseline fails on each case against its twin, and passes the other way round
--FILE--
<?php

require __DIR__ . '/command.inc';

foreach (glob(CHECKOUT . '/tests/cases/programs/*.fixed.php') as $twin) {
    $case = str_replace('.fixed', '', $twin);
    // Newer PHPs replace and reduce in place.
    if (in_array(basename($case), ['replace_temp.php', 'reduce_carry.php'])) {
        continue;
    }
    prepare("cowtrace run -o case.json '$case' && cowtrace run -o twin.json '$twin'");
    $line = 1 + array_key_first(preg_grep('~// COPY~', file($case)));
    $worse = output('cowtrace check case.json --baseline twin.json');
    $fails = str_ends_with($worse, "[status 1]\n") && str_contains($worse, basename($case) . ":$line ");
    $passes = output('cowtrace check twin.json --baseline case.json >/dev/null') === '';
    echo basename($case, '.php'), ': ', $fails ? 'fails at its line' : $worse, $passes ? ', twin passes' : '', "\n";
}
?>
--EXPECT--
append_shared: fails at its line, twin passes
closure_capture: fails at its line, twin passes
concat_reassign: fails at its line, twin passes
drained_map: fails at its line, twin passes
end_by_value: fails at its line, twin passes
foreach_ref_shared: fails at its line, twin passes
foreach_write_exit: fails at its line, twin passes
globals_read: fails at its line, twin passes
merge_loop: fails at its line, twin passes
object_foreach: fails at its line, twin passes
pass_modify_return: fails at its line, twin passes
prop_writeback: fails at its line, twin passes
shift_queue: fails at its line, twin passes
spread_loop: fails at its line, twin passes
string_offset_write: fails at its line, twin passes
substr_consume: fails at its line, twin passes
template_rows: fails at its line, twin passes
typed_prop_union: fails at its line, twin passes
