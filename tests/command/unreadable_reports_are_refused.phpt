--TEST--
An unreadable report gets one line with its name and the cause, and nothing is written
--FILE--
<?php

require __DIR__ . '/command.inc';

$sample = load(getenv('SAMPLE'));
$text = json_encode($sample);
$files = [
    'empty' => " \n",
    'cut' => substr($text, 0, 500),
    'cut-at-brace' => substr($text, 0, strpos($text, '}') + 1),
    'text' => 'cowtrace: 3 copies',
    'foreign' => '{"name": "acme/shop"}',
    'other-format' => '{"format": "png"}',
    'newer' => '{"format": 2}',
    'utf-16' => "\xFF\xFE" . preg_replace('/./', "$0\0", $text),
    'latin-1' => str_replace('shop', "caf\xE9", $text),
    'no-totals' => json_encode(array_diff_key($sample, ['totals' => 0])),
    'negative' => json_encode(array_replace_recursive($sample, ['sites' => [1 => ['bytes' => -1]]])),
    'bad-index' => json_encode(array_replace_recursive($sample, ['sites' => [['stacks' => [['frames' => [999]]]]]])),
    'too-shallow' => json_encode(['sites' => ['@{file=a.php}']] + $sample),
];
array_map(file_put_contents(...), array_keys($files), $files);
prepare('truncate -s 129M huge; mkdir folder out; echo kept >out/old.json');
foreach ([...array_keys($files), 'huge', 'missing', 'folder', "\$'new\\nline'"] as $name) {
    echo str_replace("\n[", ' [', output("cowtrace report $name --output out/new.html"));
}
show('cowtrace report - </dev/zero');
show('cowtrace diff $SAMPLE cut');
show('cowtrace check $SAMPLE --baseline cut');
show('cowtrace merge $SAMPLE cut --output out/old.json');
show('ls -A out; cat out/old.json');
?>
--EXPECT--
cowtrace: empty is empty [status 2]
cowtrace: cut is cut off, or has other text at its end [status 2]
cowtrace: cut-at-brace is cut off or damaged: it is not valid JSON [status 2]
cowtrace: text is not a cowtrace report: it does not hold a JSON object [status 2]
cowtrace: foreign is not a cowtrace report: it has no "format" [status 2]
cowtrace: other-format is not a cowtrace report: its "format" is not the integer 1 [status 2]
cowtrace: newer has report format 2, from a newer cowtrace; this one reads format 1 [status 2]
cowtrace: utf-16 was saved as UTF-16, as Windows PowerShell does; save it as UTF-8 [status 2]
cowtrace: latin-1 was saved in an encoding other than UTF-8; save it as UTF-8 [status 2]
cowtrace: no-totals is not a whole cowtrace report: totals is missing [status 2]
cowtrace: negative is not a whole cowtrace report: sites[1].bytes is not a whole number, 0 or more [status 2]
cowtrace: bad-index is not a whole cowtrace report: sites[0].stacks[0].frames[0] is not an index into frames [status 2]
cowtrace: too-shallow is not a whole cowtrace report: sites[0] is not an object [status 2]
cowtrace: huge is larger than the limit for a report, 128.0 MB [status 2]
cowtrace: cannot read missing: No such file or directory [status 2]
cowtrace: folder holds no reports (files named *.json) [status 2]
cowtrace: cannot read new\x0Aline: No such file or directory [status 2]
> cowtrace report - </dev/zero
cowtrace: standard input is larger than the limit for a report, 128.0 MB
[status 2]
> cowtrace diff $SAMPLE cut
cowtrace: cut is cut off, or has other text at its end
[status 2]
> cowtrace check $SAMPLE --baseline cut
cowtrace: cut is cut off, or has other text at its end
[status 2]
> cowtrace merge $SAMPLE cut --output out/old.json
cowtrace: cut is cut off, or has other text at its end
[status 2]
> ls -A out; cat out/old.json
old.json
kept
