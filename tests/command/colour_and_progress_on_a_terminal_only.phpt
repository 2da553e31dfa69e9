--TEST--
Colour and progress appear on a terminal only
--FILE--
<?php

require __DIR__ . '/command.inc';

$onTerminal = fn (string $command): string => output('script -qec ' . escapeshellarg($command) . ' /dev/null');
$plain = output('cowtrace report $SAMPLE');
$coloured = $onTerminal('cowtrace report $SAMPLE');
var_dump([
    'pipe' => str_contains($plain, "\e"),
    'terminal' => str_contains($coloured, "\e[1mcowtrace:"),
    'same words' => preg_replace('/\e\[\d+m|\r/', '', $coloured) === $plain,
    'NO_COLOR' => str_contains($onTerminal('NO_COLOR=1 cowtrace report $SAMPLE'), "\e"),
    'file' => str_contains($onTerminal('cowtrace report $SAMPLE -o report.txt') . file_get_contents('report.txt'), "\e"),
]);
show('cowtrace merge $SAMPLE $SAMPLE -o sum.json');
echo addcslashes($onTerminal('cowtrace merge $SAMPLE $SAMPLE -o sum.json'), "\r\e"), "\n";
?>
--EXPECT--
array(5) {
  ["pipe"]=>
  bool(false)
  ["terminal"]=>
  bool(true)
  ["same words"]=>
  bool(true)
  ["NO_COLOR"]=>
  bool(false)
  ["file"]=>
  bool(false)
}
> cowtrace merge $SAMPLE $SAMPLE -o sum.json
\r\033[Kcowtrace: merged 1 of 2 reports\r\033[K
