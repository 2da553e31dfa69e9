--TEST--
A line that keeps copying all that it has so far comes first, and its twin is free of it
--FILE--
<?php
require __DIR__ . '/costs.inc';

// From 8.4 on, a simple sprintf() is compiled to an interpolation.
foreach (['tags_unique_merge', 'sprintf_append', 'column_search'] as $name) {
    checkProgram($name, 0.2);
}
?>
--EXPECTF--
tags_unique_merge: copy-time, line first; array_merge repeated quadratic, array_unique repeated quadratic
sprintf_append: copy-time, line first; %r(sprintf|ROPE_END)%r repeated quadratic
column_search: copy-time, line first; array_column repeated quadratic
