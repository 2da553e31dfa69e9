--TEST--
A line that keeps going over one value comes first, and its twin is free of it
--FILE--
<?php
require __DIR__ . '/costs.inc';

foreach (['unescape_replace', 'fill_template', 'flip_lookup', 'nested_rows'] as $name) {
    checkProgram($name, 0.2);
}
?>
--EXPECTF--
unescape_replace: copy-time, line first; substr_replace repeated quadratic
fill_template: copy-time, line first; str_replace repeated%S
flip_lookup: copy-time, line first; array_flip repeated quadratic
nested_rows: copy-time, line first; ASSIGN_DIM repeated
