--TEST--
Steps are off by default, and stop at max_events with a note
--FILE--
<?php
require __DIR__ . '/steps.inc';

$code = "\$a = range(1, 3);\n\$b = \$a;\n\$c = \$a;\n\$d = \$a;";

showSteps($code, '');
echo "--\n";
showSteps($code, 'steps: true, max_events: 2');
?>
--EXPECT--
--
$a = range(1, 3);            copies 0  $a=1/1
$b = $a;                     copies 0  $a=1/2  $b=1/2
note: The log of steps was full, so later statements are not in it.
