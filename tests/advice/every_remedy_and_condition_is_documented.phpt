--TEST--
The docs name each remedy and each condition of the table
--FILE--
<?php
$read = fn (string $pattern): string => implode(array_map(file_get_contents(...), glob(__DIR__ . "/../../$pattern")));
preg_match_all('/^COW_(?:REMEDY|CONDITION)\(\w+,\s+"([a-z-]+)"/m', $read('src/record/remedies/*.def'), $table);
$docs = $read('docs/remedies.md') . $read('docs/memory.md');

var_dump(in_array('append', $table[1], true) && in_array('nothing-throws-between', $table[1], true));
echo implode(', ', array_filter($table[1], fn (string $code): bool => !str_contains($docs, "`$code`"))) ?: 'all named', "\n";
?>
--EXPECT--
bool(true)
all named
