--TEST--
An object that has no handlers yet, as when memory runs out while it is made, is pictured with its cycle
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
?>
--FILE--
<?php
require __DIR__ . '/damage.inc';

gc_disable();
$memory = new Damage\Memory();
$node = new Damage\Node(str_repeat('x', 100_000));
$node->next = $node;
$handlers = $memory->addressOf($node) + 24;
unset($node);

$saved = $memory->read($handlers);
$memory->write($handlers, 0);
$picture = cowtrace_heap();
$memory->write($handlers, $saved);

echo $picture['findings'][0]['kind'], "\n";
gc_collect_cycles();
?>
--EXPECT--
garbage
