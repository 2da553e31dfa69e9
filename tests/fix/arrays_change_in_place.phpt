--TEST--
Rebuilds become appends, assignments, pops and unsets, with each operand evaluated once and in order
--FILE--
<?php

require __DIR__ . '/rewrites.inc';

$change = fn (string $id, string $statement) => rewrite($id, <<<PHP
    function say(\$value) { echo json_encode(\$value); return \$value; }
    function change(array \$a, array \$m, array \$b, int \$n, \$key) {
        $statement // HERE
        echo json_encode([\$a, \$m, \$key]);
    }
    change([1, 2, 3, 4], ['x' => 1, 'y' => null], [5, 6], 2, 'x');
    PHP);

$change('append', '$a = array_merge($a, $b);');
$change('append', '$a = array_merge($a, [say(1) or say(2)]);');
$change('append', '$a = [...$a, say(1), ...say($b), say(2)];');
$change('append', '$m = $m + say([$n => 1]);');
$change('append', 'say($a = array_merge($a, $b));');
$change('append', '$a = array_merge($b, $a);');
$change('append', '$a = array_merge($a, [&$n]);');
$change('append', '$a[say(0)] = array_merge($a[say(0)], $b);');
$change('append', '$a = array_merge($a, $b); $b = array_merge($b, $a);');
$change('assign-keys', '$m = array_merge($m, [\'z\' => $n, $key => 0]);');
$change('assign-keys', '$m = array_replace($m, [\'x\' => 7, \'z\' => $m[\'x\']]);');
$change('assign-keys', '$a = array_replace($a, $b);');
$change('assign-keys', '$m = [\'x\' => $n] + $m;');
$change('assign-or-append', '$m = array_merge($m, [$n => 1, $key => 2]);');
$change('typed-union', '$m += [\'y\' => 1];');
$change('typed-union', '$m += say([\'y\' => 1, \'z\' => 2]);');
$change('pop', '$a = array_slice($a, 0, -1);');
$change('pop', '$a = array_slice($a, 0, count($a) - 1);');
$change('pop', '$a = array_slice($a, 0, -$n);');
$change('pop', '$a = array_slice($a, 0, $n - 1);');
$change('unset', '$m = array_diff_key($m, [$key => true]);');
$change('unset', '$m = array_diff_key($m, array_flip([\'x\', \'z\']));');
$change('swap', '[$a[0], $a[$n]] = [$a[$n], $a[0]];');
$change('swap', 'list($a[0], $a[1], $key) = array($key, $a[0], $a[1]);');
$change('swap', '[$key, $m] = [$n, $b];');
$change('swap', '[$key, $m] = [$n, [$key]];');
$change('swap', '[$a[0], $a[1]] = [say(1), say(2)];');
$change('append-string', '$key = $key . say(1) . say(2);');
$change('append-string', '$key = "{$key}-$n";');
$change('append-string', '$key = $n . $key;');
?>
--EXPECT--
-    $a = array_merge($a, $b);
+    array_push($a, ...$b);

-    $a = array_merge($a, [say(1) or say(2)]);
+    $a[] = (say(1) or say(2));

-    $a = [...$a, say(1), ...say($b), say(2)];
+    array_push($a, say(1), ...say($b), ...[say(2)]);

-    $m = $m + say([$n => 1]);
+    $m += say([$n => 1]);

No patch: the assignment is part of an expression

No patch: found no assignment such as $a = array_merge($a, $b) there

No patch: an element is added by reference

No patch: the array is not in a plain variable, property or element

No patch: the line has more than one statement that could be meant

-    $m = array_merge($m, ['z' => $n, $key => 0]);
+    $m['z'] = $n;
+    $m[$key] = 0;

-    $m = array_replace($m, ['x' => 7, 'z' => $m['x']]);
+    foreach (['x' => 7, 'z' => $m['x']] as $mKey => $value) {
+        $m[$mKey] = $value;
+    }

-    $a = array_replace($a, $b);
+    foreach ($b as $aKey => $value) {
+        $a[$aKey] = $value;
+    }

-    $m = ['x' => $n] + $m;
+    $m['x'] = $n;

-    $m = array_merge($m, [$n => 1, $key => 2]);
+    foreach ([$n => 1, $key => 2] as $mKey => $value) {
+        if (is_int($mKey)) {
+            $m[] = $value;
+        } else {
+            $m[$mKey] = $value;
+        }
+    }

-    $m += ['y' => 1];
+    if (!array_key_exists('y', $m)) {
+        $m['y'] = 1;
+    }

-    $m += say(['y' => 1, 'z' => 2]);
+    foreach (say(['y' => 1, 'z' => 2]) as $mKey => $value) {
+        if (!array_key_exists($mKey, $m)) {
+            $m[$mKey] = $value;
+        }
+    }

-    $a = array_slice($a, 0, -1);
+    array_pop($a);

-    $a = array_slice($a, 0, count($a) - 1);
+    array_pop($a);

-    $a = array_slice($a, 0, -$n);
+    for ($excess = $n; $excess > 0; $excess--) {
+        array_pop($a);
+    }
if cut-is-positive

-    $a = array_slice($a, 0, $n - 1);
+    for ($excess = count($a) - ($n - 1); $excess > 0; $excess--) {
+        array_pop($a);
+    }
if length-is-not-negative

-    $m = array_diff_key($m, [$key => true]);
+    unset($m[$key]);

-    $m = array_diff_key($m, array_flip(['x', 'z']));
+    foreach (['x', 'z'] as $mKey) {
+        unset($m[$mKey]);
+    }

-    [$a[0], $a[$n]] = [$a[$n], $a[0]];
+    $held = $a[0];
+    $a[0] = $a[$n];
+    $a[$n] = $held;

-    list($a[0], $a[1], $key) = array($key, $a[0], $a[1]);
+    $held = $a[0];
+    $held2 = $a[1];
+    $a[0] = $key;
+    $a[1] = $held;
+    $key = $held2;

-    [$key, $m] = [$n, $b];
+    $key = $n;
+    $m = $b;

-    [$key, $m] = [$n, [$key]];
+    $held = [$key];
+    $key = $n;
+    $m = $held;

No patch: the two sides are not plain places and as many plain values

-    $key = $key . say(1) . say(2);
+    $key .= say(1) . say(2);

-    $key = "{$key}-$n";
+    $key .= "-$n";

No patch: found no assignment such as $a = $a . $b there

