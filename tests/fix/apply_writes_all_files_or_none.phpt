--TEST--
If one file cannot be written whole, none is changed and no draft stays
--FILE--
<?php

require __DIR__ . '/reports.inc';

script('small.php', MERGE);
script('large.php', MERGE . str_repeat("\n// filler", 2000));
advise(['small.php', 2], ['large.php', 2]);
show('trap "" XFSZ; ulimit -f 4; cowtrace fix --apply r.json');
show('grep -c array_merge small.php large.php; wc -l large.php; ls -A');
show('cowtrace fix --apply r.json | tail -1; grep -c array_merge small.php large.php');
?>
--EXPECT--
> trap "" XFSZ; ulimit -f 4; cowtrace fix --apply r.json
cowtrace: cannot write large.php: File too large; nothing was written
[status 2]
> grep -c array_merge small.php large.php; wc -l large.php; ls -A
small.php:1
large.php:1
2002 large.php
large.php
r.json
small.php
> cowtrace fix --apply r.json | tail -1; grep -c array_merge small.php large.php
Wrote 2 patches to 2 files.
small.php:0
large.php:0
[status 1]
