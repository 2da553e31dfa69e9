--TEST--
Writing back directly, looping by reference, letting go, and moving a call out of a loop
--FILE--
<?php

require __DIR__ . '/rewrites.inc';

$cart = fn (string $between) => rewrite('write-back', <<<PHP
    class Cart {
        public array \$items = [1];
        function add(\$n) {
            \$items = \$this->items;
            \$items[] = \$n; // HERE
            $between
            \$this->items = \$items;
        }
    }
    \$cart = new Cart(); \$cart->add(2); echo json_encode(\$cart);
    PHP, ['variable' => '$items']);
$cart('sort($items);');
$cart('if ($n < 0) return;');
$cart('echo count($this->items);');

rewrite('write-back', <<<'PHP'
    function add(array &$groups, $key) {
        $group = $groups[$key] ?? [];
        $group[] = 1; // HERE
        $groups[$key] = $group;
        return count($group);
    }
    $groups = []; echo add($groups, 'a'), add($groups, 'a');
    PHP);

$loop = fn (string $id, string $body, string $after = '') => rewrite($id, <<<PHP
    function change(array \$rows) {
        foreach (\$rows as \$i => \$row) {
            $body // HERE
        }
        echo json_encode(\$rows)$after;
    }
    change([[1], [2]]);
    PHP);
$loop('loop-write-back', '$row[] = 0; $rows[$i] = $row;');
$loop('loop-write-back', '$row[] = 0; if ($i) $rows[$i] = $row;');
$loop('loop-write-back', '$row[] = 0; if ($i) continue; $rows[$i] = $row;');
$loop('loop-write-back', '$row[] = 0; $rows[$i] = $row;', ', count($row)');
$loop('loop-by-reference', '$rows[$i] = count($row) + $i;');
$loop('loop-by-reference', '$rows[$i] = 1; echo count($row);');
$loop('loop-by-reference', '$rows[$i] = 1; $rows[] = 2;');

$byKey = fn (string $body, string $after = 'unset($n);') => rewrite('drop-references', <<<PHP
    function change(array \$rows) {
        foreach (\$rows as &\$n) { // HERE
            $body
        }
        $after
        echo json_encode(\$rows);
    }
    change(['a' => 1, 'b' => -2]);
    PHP);
$byKey('$n = max($n, 0);');
$byKey('echo $n;');
$byKey('$n++;', '$n = 0;');
$byKey('$n++; unset($rows[\'b\']);');

rewrite('release', <<<'PHP'
    $first = range(1, 3);
    $longer = $first;
    // One more.
    $longer[] = 4; // HERE
    echo count($longer);
    PHP, ['variable' => '$longer', 'holder' => '$first']);
rewrite('release', '$b = $a = [1]; echo $b[] = count($a);', ['variable' => '$b', 'holder' => '$a']);

$hoist = fn (string $body) => rewrite('keep-result', <<<PHP
    function find(array \$rows) {
        for (\$i = 0; \$i < 2; \$i++) {
            foreach ([1, 2] as \$n) {
                $body // HERE
            }
        }
    }
    find([1, 2]);
    PHP, via: 'array_flip');
$hoist('echo array_flip($rows)[$n];');
$hoist('echo array_flip([$i, ...$rows])[$n];');
$hoist('echo array_flip($rows)[$n]; $rows[] = 3;');
$hoist('echo array_flip(array_map(rand(...), $rows))[$n];');

$getter = fn (string $body) => rewrite('keep-result', <<<PHP
    class Form {
        private \$rules = ['a' => 1];
        function getRules() { $body }
        function show() {
            foreach ([1, 2] as \$n) echo implode('', [\$n, ...array_keys(\$this->getRules())]); // HERE
        }
    }
    (new Form())->show();
    PHP, via: 'array_keys');
$getter('return $this->rules;');
$getter('echo "got"; return $this->rules;');
?>
--EXPECT--
-        $items = $this->items;
-        $items[] = $n;
+        $this->items[] = $n;
-        sort($items);
+        sort($this->items);
-        $this->items = $items;

No patch: line 7 can leave before the change is stored

No patch: line 7 uses the old value

-    $group = $groups[$key] ?? [];
+    $groups[$key] ??= [];
-    $group[] = 1;
+    $groups[$key][] = 1;
-    $groups[$key] = $group;
+    $group = $groups[$key];

-    foreach ($rows as $i => $row) {
+    foreach ($rows as &$row) {
-        $row[] = 0; $rows[$i] = $row;
+        $row[] = 0;
+    unset($row);

No patch: line 4 makes a change that may not be stored

No patch: line 4 makes a change that may not be stored

No patch: $row may be read after the loop

-    foreach ($rows as $i => $row) {
+    foreach ($rows as $i => &$row) {
-        $rows[$i] = count($row) + $i;
+        $row = count($row) + $i;
+    unset($row);

No patch: line 4 may read the element as it was

No patch: line 4 uses the array or the key in another way

-    foreach ($rows as &$n) {
+    foreach (array_keys($rows) as $rowsKey) {
-        $n = max($n, 0);
+        $rows[$rowsKey] = max($rows[$rowsKey], 0);
-    unset($n);
if keys-stay-the-same

-    foreach ($rows as &$n) {
+    foreach ($rows as $n) {

No patch: $n may be used outside the loop

No patch: line 4 does more than change the element

+unset($first);

No patch: the statement uses $a, or is not where that is a variable

+    $rowsFlip = array_flip($rows);
-            echo array_flip($rows)[$n];
+            echo $rowsFlip[$n];
if call-may-run-early

+        $iFlip = array_flip([$i, ...$rows]);
-            echo array_flip([$i, ...$rows])[$n];
+            echo $iFlip[$n];
if call-may-run-early

No patch: the loop may change the arguments, or the result depends on more than them

No patch: the loop may change the arguments, or the result depends on more than them

-        foreach ([1, 2] as $n) echo implode('', [$n, ...array_keys($this->getRules())]);
+        $rulesKeys = array_keys($this->getRules());
+        foreach ([1, 2] as $n) echo implode('', [$n, ...$rulesKeys]);
if call-may-run-early

No patch: the loop may change the arguments, or the result depends on more than them

