--TEST--
docs/causes.md has an entry for each cause in the table, and no other
--FILE--
<?php
require __DIR__ . '/page.inc';

preg_match_all('/^    \{"([a-z-]+)",/m', file_get_contents(ROOT . '/src/advice/causes.c'), $table);
$documented = array_keys(readPage()[1]);

echo 'no entry: ', implode(', ', array_diff($table[1], $documented)) ?: 'none', "\n";
echo 'no such cause: ', implode(', ', array_diff($documented, $table[1])) ?: 'none', "\n";
var_dump(in_array('property-write-back', $table[1], true));
?>
--EXPECT--
no entry: none
no such cause: none
bool(true)
