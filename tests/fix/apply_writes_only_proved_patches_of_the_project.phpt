--TEST--
--apply writes what is proved, keeps modes and links, and leaves vendor/ and all outside the project alone
--FILE--
<?php

require __DIR__ . '/reports.inc';

// An opening tag in the expected output would be code to phpcs.
ob_start(fn (string $text): string => str_replace('<?php', '(tag)', $text));
script('bin/tool', MERGE . "\n" . MERGE . "\n" . MERGE);
array_map(fn (string $name) => script($name, MERGE), ['vendor/acme/a.php', '../outside.php', '../linked.php', 'src/old.php']);
prepare('chmod 751 bin/tool; ln -s ../linked.php link.php');
advise(['bin/tool', 2], ['bin/tool', 3, ['is-a-list']], ['bin/tool', 4], ['vendor/acme/a.php', 2], ['src/old.php', 2]);
script('src/old.php', "// Changed.\n" . MERGE);

show('cowtrace fix r.json | tee all.diff');
show('cp -r . ../copy; cd ../copy; patch -F0 -p1 <all.diff; cat bin/tool');
show('cp -r . ../git; cd ../git; git apply all.diff; cmp bin/tool ../copy/bin/tool');
show('cowtrace fix r.json --apply | grep -v "^[-+@ ]"');
show('cat bin/tool vendor/acme/a.php; stat -c %a bin/tool; ls -A bin');

advise(['../outside.php', 2], ['link.php', 2]);
show('cowtrace fix --apply r.json | grep -v "^[-+@ ]"; cat ../outside.php ../linked.php');
?>
--EXPECT--
> cowtrace fix r.json | tee all.diff
cowtrace: 4 patches, 3 proved. Nothing was run.

--- a/bin/tool
+++ b/bin/tool
@@ -1,4 +1,4 @@
 (tag)
-$a = array_merge($a, [1]);
+$a[] = 1;
 $a = array_merge($a, [1]);
 $a = array_merge($a, [1]);
Proved: no condition remains.

--- a/bin/tool
+++ b/bin/tool
@@ -1,4 +1,4 @@
 (tag)
 $a[] = 1;
 $a = array_merge($a, [1]);
-$a = array_merge($a, [1]);
+$a[] = 1;
Proved: no condition remains.

--- a/bin/tool
+++ b/bin/tool
@@ -1,4 +1,4 @@
 (tag)
 $a[] = 1;
-$a = array_merge($a, [1]);
+$a[] = 1;
 $a[] = 1;
Holds if is a list.

--- a/vendor/acme/a.php
+++ b/vendor/acme/a.php
@@ -1,2 +1,2 @@
 (tag)
-$a = array_merge($a, [1]);
+$a[] = 1;
Proved: no condition remains.
It is under vendor/, where --apply writes nothing.

No patch for src/old.php:2: old.php has changed since the trace.
To write what is proved, add --apply.
To try patches by running them: cowtrace fix --try SCRIPT
> cp -r . ../copy; cd ../copy; patch -F0 -p1 <all.diff; cat bin/tool
patching file bin/tool
patching file bin/tool
patching file bin/tool
patching file vendor/acme/a.php
(tag)
$a[] = 1;
$a[] = 1;
$a[] = 1;
> cp -r . ../git; cd ../git; git apply all.diff; cmp bin/tool ../copy/bin/tool
> cowtrace fix r.json --apply | grep -v "^[-+@ ]"
cowtrace: 4 patches, 3 proved. Nothing was run.

Proved: no condition remains.
Written.

Proved: no condition remains.
Written.

Holds if is a list.
Not written, as it is not proved.

Proved: no condition remains.
It is under vendor/, where --apply writes nothing.

No patch for src/old.php:2: old.php has changed since the trace.
Wrote 2 patches to 1 file.
To try patches by running them: cowtrace fix --try SCRIPT
> cat bin/tool vendor/acme/a.php; stat -c %a bin/tool; ls -A bin
(tag)
$a[] = 1;
$a = array_merge($a, [1]);
$a[] = 1;
(tag)
$a = array_merge($a, [1]);
751
tool
> cowtrace fix --apply r.json | grep -v "^[-+@ ]"; cat ../outside.php ../linked.php
cowtrace: 2 patches, 2 proved. Nothing was run.

Proved: no condition remains.
It is outside the project, where --apply writes nothing.

Proved: no condition remains.
It is outside the project, where --apply writes nothing.

No file was changed.
To try patches by running them: cowtrace fix --try SCRIPT
(tag)
$a = array_merge($a, [1]);
(tag)
$a = array_merge($a, [1]);
