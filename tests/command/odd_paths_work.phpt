--TEST--
Paths with spaces, accents, quotes and bytes that are not UTF-8 work
--FILE--
<?php

require __DIR__ . '/command.inc';

foreach (['my café', "caf\xE9 \xFF", 'a"b${c}\\[d]*%p', '-dash'] as $name) {
    script("$name/$name.php", "\$a = \$b = range(1, 1000);\n\$b[0] = 'marker';");
    putenv("NAME=$name");
    $run = 'cd -- "$NAME" && export TMPDIR=$PWD && cowtrace run --output="$NAME.json" -- "$NAME.php" 2>/dev/null';
    $count = fn (string $format, string $part = ''): string => "cowtrace report --format $format -- \"\$NAME.json\" | grep -c '$part.*marker'";
    echo strtr(output("$run && {$count('text')} && {$count('html', 'id=.data')}"), "\n", ' '), "source lines\n";
}
?>
--EXPECT--
1 1 source lines
1 1 source lines
1 1 source lines
1 1 source lines
