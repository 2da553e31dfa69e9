--TEST--
A patch keeps comments, indentation and line ends, and uses no taken name and no syntax that is too new
--FILE--
<?php

require __DIR__ . '/rewrites.inc';

rewrite('assign-keys', "<?php\r\nfunction f(\$a, \$key) {\r\n\t\$a = array_replace(\$a, \$key); // HERE\r\n\techo \$a[0];\r\n}\r\nf([1], [2]);");
rewrite('append', "<?php \$a = [1]; \$a = array_merge(\$a, [2]); echo \$a[1];");
rewrite('append', "<?php \$a = [1]; ?>\n<?php \$a = array_merge(\$a, [2]) ?><?= \$a[1] ?>");
rewrite('append', <<<'PHP'
    $a = [1];
    $a = array_merge( // HERE
        $a, // what we have
        [2 /* two */]
    );
    echo $a[1];
    PHP);
rewrite('swap', '$a = 1; $b = 2; if ($a) [$a, $b] = [$b, $a]; else $a = 0; echo $a;');
rewrite('append', 'namespace N; $a = $b = [1]; $a = array_merge($a, $b); echo $a[1];');
rewrite('append', 'namespace N; $a = $b = [1]; $a = \array_merge($a, $b); echo $a[1];');
rewrite('append', 'namespace N; function array_push() {} $a = $b = [1]; $a = array_merge($a, $b); echo $a[1];');
rewrite('append', 'namespace N; use function array_push; use function array_merge as join; $a = $b = [1]; $a = join($a, $b); echo $a[1];');
rewrite('assign-keys', 'function f($a) { $a = array_replace($a, [2]); echo json_encode(get_defined_vars()); } f([1]);');

file_put_contents('composer.json', '{"require": {"php": "^7.1 || ^8.0"}}');
rewrite('append', 'function f($a, $b) { $a = array_merge($a, $b); echo $a[1]; } f([1], [2]);');
rewrite('end-by-key', '$a = [1]; echo end($a);');
?>
--EXPECT--
-\t$a = array_replace($a, $key);\r
+\tforeach ($key as $aKey => $value) {\r
+\t\t$a[$aKey] = $value;\r
+\t}\r

-< ?php $a = [1]; $a = array_merge($a, [2]); echo $a[1];
+< ?php $a = [1]; $a[] = 2; echo $a[1];

-< ?php $a = array_merge($a, [2]) ?>< ?= $a[1] ?>
+< ?php $a[] = 2; ?>< ?= $a[1] ?>

-$a = array_merge(
-    $a, // what we have
-    [2 /* two */]
-);
+// what we have
+/* two */
+$a[] = 2;

-$a = 1; $b = 2; if ($a) [$a, $b] = [$b, $a]; else $a = 0; echo $a;
+$a = 1; $b = 2; if ($a) { $aHeld = $a; $a = $b; $b = $aHeld; } else $a = 0; echo $a;

-namespace N; $a = $b = [1]; $a = array_merge($a, $b); echo $a[1];
+namespace N; $a = $b = [1]; array_push($a, ...$b); echo $a[1];

-namespace N; $a = $b = [1]; $a = \array_merge($a, $b); echo $a[1];
+namespace N; $a = $b = [1]; \array_push($a, ...$b); echo $a[1];

-namespace N; function array_push() {} $a = $b = [1]; $a = array_merge($a, $b); echo $a[1];
+namespace N; function array_push() {} $a = $b = [1]; \array_push($a, ...$b); echo $a[1];

-namespace N; use function array_push; use function array_merge as join; $a = $b = [1]; $a = join($a, $b); echo $a[1];
+namespace N; use function array_push; use function array_merge as join; $a = $b = [1]; array_push($a, ...$b); echo $a[1];

No patch: get_defined_vars() would see a new variable

-function f($a, $b) { $a = array_merge($a, $b); echo $a[1]; } f([1], [2]);
+function f($a, $b) { foreach ($b as $item) { $a[] = $item; } echo $a[1]; } f([1], [2]);

No patch: array_key_last() needs PHP 7.3, and composer.json allows an older one

