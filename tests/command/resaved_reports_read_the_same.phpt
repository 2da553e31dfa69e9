--TEST--
A report reads the same indented, with CRLF or a byte-order mark, and from a pipe
--FILE--
<?php

require __DIR__ . '/command.inc';

$indented = json_encode(load(getenv('SAMPLE')), JSON_PRETTY_PRINT);
file_put_contents('indented.json', $indented);
file_put_contents('windows.json', "\xEF\xBB\xBF" . str_replace("\n", "\r\n", "$indented\n"));
$expected = output('cowtrace report $SAMPLE');
foreach (['indented.json', 'windows.json', '- <$SAMPLE', '<(cat $SAMPLE)'] as $input) {
    echo "$input: ", output("cowtrace report $input") === $expected ? "same\n" : "differs\n";
}
?>
--EXPECT--
indented.json: same
windows.json: same
- <$SAMPLE: same
<(cat $SAMPLE): same
