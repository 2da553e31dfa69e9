--TEST--
The settings have their defaults, refuse bad values, and five are closed to scripts
--FILE--
<?php
foreach (ini_get_all('cowtrace', false) as $name => $value) {
    echo "$name=$value", ini_set($name, $value) === false ? ' (closed)' : '', "\n";
}
ini_set('cowtrace.min_bytes', 'many');
ini_set('cowtrace.max_events', '-1');
ini_set('cowtrace.stack_depth', '1025');
echo ini_get('cowtrace.stack_depth'), "\n";
?>
--EXPECTF--
cowtrace.calls=1
cowtrace.derived=1
cowtrace.holders=1
cowtrace.label= (closed)
cowtrace.max_events=10000
cowtrace.memory=0
cowtrace.min_bytes=0
cowtrace.mode=full (closed)
cowtrace.native_stack=0
cowtrace.output= (closed)
cowtrace.probe=1 (closed)
cowtrace.sample_rate=1 (closed)
cowtrace.stack_depth=32
cowtrace.steps=0

Warning: cowtrace.min_bytes must be a size such as 4096 or 4K, not "many" in %s

Warning: cowtrace.max_events must be from 0 to 10000000, not "-1" in %s

Warning: cowtrace.stack_depth must be from 0 to 1024, not "1025" in %s
32
