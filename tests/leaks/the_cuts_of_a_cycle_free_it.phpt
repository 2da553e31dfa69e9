--TEST--
Every link that closes a cycle is named, once for all classes that inherit it, with the line that makes it
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

$classes = [
    'class Part { public $owner; } class A extends Part {} class B extends Part {}',
    'class A { public $owner; } class B { public $owner; }',
];
foreach ($classes as $parts) {
    $finding = reportOn(scriptWith($parts . ' class Owner { public $parts = [], $text; }
        function make($i) { $owner = new Owner; $owner->text = str_pad("$i", 20000);
            foreach ($owner->parts = [new A, new B] as $part)
                $part->owner = $owner;
        }
        for ($i = 0; $i < 100; $i++) make($i);'))['memory']['findings'][0];
    preg_match_all('/Clear (\S+)/', $finding['advice'], $cuts);
    sort($cuts[1]);
    echo "{$finding['remedy']['id']} at line {$finding['stored_at']['line']}: ", implode(', ', $cuts[1]), "\n";
}
?>
--EXPECT--
cut-cycle at line 4: Part->owner
cut-cycle at line 4: A->owner, B->owner
