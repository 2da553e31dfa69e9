--TEST--
Each rewrite, over all that it matches in Twig and CommonMark, parses and differs only inside its span
--FILE--
<?php

require __DIR__ . '/../command/command.inc';

$lines = explode("\n", trim(output('"$PHP" -n $TESTS/../fix/sweep.php /usr/share/php/Twig /usr/share/php/League')));
echo implode("\n", preg_grep('/ patched, /', $lines, PREG_GREP_INVERT)), "\n";
var_dump(count(preg_grep('/: [1-9]\d* patched/', $lines)) >= 10);
?>
--EXPECTF--
%d files, %d patches, 0 faults
bool(true)
