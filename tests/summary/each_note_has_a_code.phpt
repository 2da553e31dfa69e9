--TEST--
Each coverage note has its code
--FILE--
<?php
cowtrace_start(min_bytes: 2048, holders: false, derived: false, calls: false);
['notes' => $notes, 'note_codes' => $codes] = cowtrace_report()['coverage'];
foreach (array_diff_key(array_combine($codes, $notes), ['no-probe' => 0]) as $code => $note) {
    echo "$code: $note\n";
}
?>
--EXPECT--
calls-off: Calls and appends through getters were not counted: the calls option is off.
derived-off: What built-ins make from large values was not looked at: the derived option is off.
min-bytes: Copies under 2.0 KB were left out by the min_bytes option.
holders-off: Holders were not looked for: the holders option is off.
