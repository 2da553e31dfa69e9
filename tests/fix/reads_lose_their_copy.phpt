--TEST--
Expressions that only read are rewritten, in brackets where they need them
--FILE--
<?php

require __DIR__ . '/rewrites.inc';

$read = fn (string $id, string $statement) => rewrite($id, <<<PHP
    function read(array \$a, object \$o) {
        $statement // HERE
    }
    read(['x' => 1, 'y' => 2], (object) ['x' => 3]);
    PHP);

$read('end-by-key', 'echo end($a);');
$read('end-by-key', 'var_dump(reset($a) === 1);');
$read('end-by-key', 'end($a); echo key($a);');
$read('end-by-key', 'echo end($a), prev($a);');
$read('first-key', 'echo array_keys($a)[0];');
$read('first-key', 'echo array_values($a)[0] ?? 0;');
$read('first-key', 'echo 1 + current(array_values($a));');
$read('first-key', '$keys = array_keys($a); echo reset($keys);');
$read('first-key', '$keys = array_keys($a); echo $keys[0]; echo $keys[1];');
$read('use-array', 'foreach (array_keys($a) as $key) echo $key;');
$read('use-array', 'foreach (array_values($a) as $value) echo $value;');
$read('use-array', 'foreach (array_values($a) as $i => $value) echo $i;');
$read('use-array', 'echo count(array_keys($a));');
$read('use-array', 'echo in_array(\'x\', array_keys($a), true);');
$read('use-property', 'echo((array)$o)[\'x\'];');
$read('use-property', 'echo ((array) $o)[$a[\'y\']] ?? 0;');
$read('use-property', 'echo get_object_vars($o)[\'y\'] ?? 0;');
$read('use-property', 'echo ((array) $o)["\0*\0x"] ?? 0;');
$read('element-by-value', '$first = &$a[\'x\']; echo $first;');
$read('element-by-value', '$first = &$a[\'x\']; echo ++$first;');
$read('loop-by-value', 'foreach ($a as &$value) echo $value;');
$read('loop-by-value', 'foreach ($a as &$value) sort($value);');
$read('iterator', 'foreach (new ArrayIterator($a) as $value) echo $value;');

$bag = fn (string $type) => rewrite('iterator', <<<PHP
    class Bag implements IteratorAggregate {
        private array \$items = [1, 2];
        public function getIterator(): $type { return new ArrayIterator(\$this->items); } // HERE
    }
    foreach (new Bag() as \$item) echo \$item;
    PHP);
$bag('Traversable');
$bag('ArrayIterator');

$node = fn (string $closure) => rewrite('static-closure', <<<PHP
    class Node {
        function size() { return 1; }
        function make() { return $closure; } // HERE
    }
    echo (new Node())->make()();
    PHP);
$node('fn () => 2');
$node('fn () => $this->size()');
$node('function () { return self::size(); }');
?>
--EXPECT--
-    echo end($a);
+    echo $a ? $a[array_key_last($a)] : false;

-    var_dump(reset($a) === 1);
+    var_dump(($a ? $a[array_key_first($a)] : false) === 1);

No patch: the call is only there to move the pointer

No patch: line 3 relies on the pointer

-    echo array_keys($a)[0];
+    echo array_key_first($a);

-    echo array_values($a)[0] ?? 0;
+    echo ($a ? $a[array_key_first($a)] : null) ?? 0;

-    echo 1 + current(array_values($a));
+    echo 1 + ($a ? $a[array_key_first($a)] : false);

-    $keys = array_keys($a); echo reset($keys);
+    echo array_key_first($a) ?? false;

No patch: found no expression such as array_keys($a)[0] there

-    foreach (array_keys($a) as $key) echo $key;
+    foreach ($a as $key => $unused) echo $key;

-    foreach (array_values($a) as $value) echo $value;
+    foreach ($a as $value) echo $value;

No patch: the loop takes positions, references or a pattern

-    echo count(array_keys($a));
+    echo count($a);

-    echo in_array('x', array_keys($a), true);
+    echo array_key_exists('x', $a);
if compares-as-a-key

-    echo((array)$o)['x'];
+    echo$o->x;

-    echo ((array) $o)[$a['y']] ?? 0;
+    echo $o->{$a['y']} ?? 0;
if key-names-a-visible-property

-    echo get_object_vars($o)['y'] ?? 0;
+    echo $o->y ?? 0;

No patch: the key is not a property's plain name

-    $first = &$a['x']; echo $first;
+    $first = $a['x']; echo $first;

No patch: line 3 writes to $first or binds it too

-    foreach ($a as &$value) echo $value;
+    foreach ($a as $value) echo $value;

No patch: line 3 writes to $value or binds it too

-    foreach (new ArrayIterator($a) as $value) echo $value;
+    foreach ($a as $value) echo $value;

-    public function getIterator(): Traversable { return new ArrayIterator($this->items); }
+    public function getIterator(): Traversable { yield from $this->items; }
if iterated-at-once

No patch: the function promises a type that a generator is not

-    function make() { return fn () => 2; }
+    function make() { return static fn () => 2; }
if closure-is-not-rebound

No patch: line 4 may use $this

No patch: line 4 may use $this

