--TEST--
An output file is whole or absent, and a link or a device stays what it is
--FILE--
<?php

require __DIR__ . '/command.inc';

show('cowtrace report $SAMPLE -o new.json; stat --format=%a new.json');
show('echo old >old.json; chmod 644 old.json; ln -s old.json link.json');
show('cowtrace report $SAMPLE -o link.json; stat -c "%a %F" old.json link.json; cmp old.json new.json');
show('cowtrace report $SAMPLE --format json -o /dev/stdout | cmp - new.json');
show('cowtrace report $SAMPLE >/dev/full');
show('cowtrace report $SAMPLE --format html | head -n 1');

echo "A write that fails half way:\n";
show('trap "" XFSZ; ulimit -f 20; cowtrace report $SAMPLE --format html -o old.json 2>&1 | cut -d: -f1,2');
show('cmp old.json new.json; ls -A');
?>
--EXPECT--
> cowtrace report $SAMPLE -o new.json; stat --format=%a new.json
600
> echo old >old.json; chmod 644 old.json; ln -s old.json link.json
> cowtrace report $SAMPLE -o link.json; stat -c "%a %F" old.json link.json; cmp old.json new.json
644 regular file
777 symbolic link
> cowtrace report $SAMPLE --format json -o /dev/stdout | cmp - new.json
> cowtrace report $SAMPLE >/dev/full
cowtrace: cannot write to standard output: No space left on device
[status 2]
> cowtrace report $SAMPLE --format html | head -n 1
<!doctype html>
A write that fails half way:
> trap "" XFSZ; ulimit -f 20; cowtrace report $SAMPLE --format html -o old.json 2>&1 | cut -d: -f1,2
cowtrace: cannot write old.json
> cmp old.json new.json; ls -A
link.json
new.json
old.json
