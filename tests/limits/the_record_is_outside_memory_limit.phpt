--TEST--
The record takes none of the program's memory
--INI--
memory_limit=2M
--FILE--
<?php
require __DIR__ . '/../copies.inc';

copyOnce();
cowtrace_start(max_events: 100000);
$before = memory_get_usage();
for ($i = 0; $i < 100000; $i++) {
    copyOnce(3);
}
var_dump(memory_get_usage() - $before);
cowtrace_stop();
ini_set('memory_limit', '-1');
var_dump(count(cowtrace_report()['events']));
?>
--EXPECT--
int(0)
int(100000)
