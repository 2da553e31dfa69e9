--TEST--
Names with escapes and newlines stay text in the summary, diff, check and JSON
--FILE--
<?php

require __DIR__ . '/command.inc';
require __DIR__ . '/hostile.inc';

saveHostileReport('hostile.json');
save('none.json', reportOf());
$commands = ['report hostile.json', 'report hostile.json --format json', 'diff none.json hostile.json',
    'check hostile.json --baseline none.json'];
foreach ($commands as $command) {
    $text = output("cowtrace $command");
    echo "$command: ", str_contains($text, '<img src=x>') ? 'shown' : 'missing', ', ',
        preg_match_all('/\e|\x{9b}|\x{202e}|^fn=/mu', $text), " active\n";
}
?>
--EXPECT--
report hostile.json: shown, 0 active
report hostile.json --format json: shown, 0 active
diff none.json hostile.json: shown, 0 active
check hostile.json --baseline none.json: shown, 0 active
