--TEST--
A line that keeps copying the rest of a text or a list comes first, and its twin is free of it
--FILE--
<?php
require __DIR__ . '/costs.inc';

foreach (['split_rest', 'explode_rest', 'rest_upper', 'waits_then_copies', 'pending_diff', 'diff_queue'] as $name) {
    checkProgram($name, 0.2);
}
?>
--EXPECT--
split_rest: copy-time, line first; preg_split repeated quadratic
explode_rest: copy-time, line first; explode repeated quadratic
rest_upper: copy-time, line first; strtoupper repeated quadratic, substr repeated quadratic
waits_then_copies: copy-time, line first; substr repeated quadratic
pending_diff: copy-time, line first; array_diff_key repeated quadratic
diff_queue: copy-time, line first; array_diff repeated quadratic
