--TEST--
A diff keeps every byte in a pipe, and spells control characters out on a terminal
--FILE--
<?php

require __DIR__ . '/reports.inc';

script("a\e[2J b.php", MERGE . " // \e[2J caf\xE9");
advise(["a\e[2J b.php", 2]);
echo strtr(output('NO_COLOR=1 script -qec "cowtrace fix r.json" /dev/null'), [' <?php' => ' open', "\r" => '', "\t" => '<tab>']);
$patch = json_decode(output('cowtrace fix r.json --format json'), true)['patches'][0];
var_dump(str_contains(output('cowtrace fix r.json'), base64_decode($patch['diff_base64'])));
prepare('cowtrace fix r.json | patch -p1');
var_dump(file_get_contents("a\e[2J b.php") === "<?php\n\$a[] = 1; // \e[2J caf\xE9\n");
?>
--EXPECT--
cowtrace: 1 patch, 1 proved. Nothing was run.

--- "a/a\033[2J b.php"<tab>
+++ "b/a\033[2J b.php"<tab>
@@ -1,2 +1,2 @@
 open
-$a = array_merge($a, [1]); // \x1B[2J caf�
+$a[] = 1; // \x1B[2J caf�
Proved: no condition remains.

To write it, add --apply.
bool(true)
bool(true)
