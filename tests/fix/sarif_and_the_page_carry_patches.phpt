--TEST--
SARIF has the proved patches as fixes, and the page has every site's patch, where there is a parser
--FILE--
<?php

require __DIR__ . '/reports.inc';

file_put_contents('a.php', "<?php\r\n" . MERGE . "\r\n" . MERGE . "\r\n/* é */ " . MERGE);
advise(['a.php', 2], ['a.php', 3, ['is-a-list']], ['a.php', 4]);
foreach (json_decode(output('cowtrace report r.json --format sarif'), true)['runs'][0]['results'] as $result) {
    echo json_encode($result['fixes'][0]['artifactChanges'] ?? null, JSON_UNESCAPED_UNICODE), "\n";
}
preg_match('~id="data">(.*?)</script>~', output('cowtrace report r.json --format html'), $data);
foreach (array_column(json_decode($data[1], true)['sites'], 'patch') as $patch) {
    echo json_encode([...preg_grep('/^\+[^+]/', $patch['lines']), ...$patch['conditions']], JSON_UNESCAPED_UNICODE), "\n";
}
foreach (['sarif' => '"fixes"', 'html' => '"patch":'] as $format => $key) {
    $text = output("\"\$PHP\" -n -d include_path=. \"\$COMMAND\" report r.json --format $format");
    var_dump(str_contains($text, 'a.php'), str_contains($text, $key));
}
?>
--EXPECT--
[{"artifactLocation":{"uri":"a.php","uriBaseId":"%SRCROOT%"},"replacements":[{"deletedRegion":{"startLine":2,"startColumn":1,"endLine":3,"endColumn":1},"insertedContent":{"text":"$a[] = 1;\r\n"}}]}]
null
[{"artifactLocation":{"uri":"a.php","uriBaseId":"%SRCROOT%"},"replacements":[{"deletedRegion":{"startLine":4,"startColumn":1,"endLine":4},"insertedContent":{"text":"\/* é *\/ $a[] = 1;"}}]}]
["+$a[] = 1;"]
["+$a[] = 1;","is a list"]
["+\/* é *\/ $a[] = 1;"]
bool(true)
bool(false)
bool(true)
bool(false)
