--TEST--
The extension is looked for in the checkout, then in extension_dir
--FILE--
<?php

require __DIR__ . '/command.inc';

prepare('mkdir -p copy/modules installed && cp -r $TESTS/../../{bin,lib} copy/');
$report = fn (): string => output(
    'COWTRACE_EXTENSION= $PHP -n -d extension_dir=$PWD/installed copy/bin/cowtrace report $SAMPLE 2>&1 | grep -Eo "found no \S+|gave no|Stock::set"'
);
echo $report();
foreach (['installed', 'copy/modules', 'copy/.build/' . PHP_VERSION . '/modules'] as $folder) {
    prepare("mkdir -p $folder && cp \$COWTRACE_EXTENSION $folder/");
    echo $report();
    // Were this one chosen again, it would not load.
    file_put_contents("$folder/cowtrace.so", '');
}
show('COWTRACE_EXTENSION=gone.so cowtrace report $SAMPLE');
?>
--EXPECT--
found no cowtrace.so
Stock::set
Stock::set
Stock::set
> COWTRACE_EXTENSION=gone.so cowtrace report $SAMPLE
cowtrace: COWTRACE_EXTENSION: gone.so is not a file
[status 2]
