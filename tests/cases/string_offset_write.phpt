--TEST--
Case string_offset_write, and its fix: remember the one byte, not the whole string
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('string_offset_write');
?>
--EXPECT--
first: $canvas[$at] = '#'; // COPY
copies: 200, string, kind write
held by: $before
cause: kept-snapshot
remedy: keep-a-part variable=$canvas holder=$before read=15, if part-suffices
twin: same output, under a hundredth of the bytes
