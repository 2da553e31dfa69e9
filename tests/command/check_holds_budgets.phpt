--TEST--
check exits 1 just past a budget or the tolerance, and 0 at it
--FILE--
<?php

require __DIR__ . '/command.inc';

foreach ([1_000_000, 1_050_000, 1_050_001] as $bytes) {
    save("$bytes.json", reportOf(['count' => 10, 'bytes' => $bytes]));
}
show('cowtrace check 1000000.json --max-bytes 1000000 --max-copies 10');
show('cowtrace check 1000000.json --max-bytes 999999 --max-copies 10 >out; echo $?; grep -E "^[OF]|Stock.php" out');
show('cowtrace check 1000000.json --max-copies 9 >out; echo $?; head -n 1 out');
show('cowtrace check 1050000.json --baseline 1000000.json');
show('cowtrace check 1050001.json --baseline 1000000.json');
show('cowtrace check 1050001.json --baseline 1000000.json --tolerance 5.1%');

echo "Runs that saw less:\n";
save('light.json', array_replace_recursive(reportOf(), ['run' => ['mode' => 'light'], 'coverage' => ['notes' => ['No strings.']]]));
show('cowtrace check light.json --baseline 1000000.json');
save('blind.json', array_replace_recursive(reportOf(), ['coverage' => ['arrays' => 'none']]));
show('cowtrace check blind.json --max-copies 0');
?>
--EXPECT--
> cowtrace check 1000000.json --max-bytes 1000000 --max-copies 10
OK: 976.6 KB copied, within the budget of 976.6 KB
OK: 10 copies made, within the budget of 10
> cowtrace check 1000000.json --max-bytes 999999 --max-copies 10 >out; echo $?; grep -E "^[OF]|Stock.php" out
1
FAILED: 1,000,000 bytes copied, over the budget of 999,999 bytes
OK: 10 copies made, within the budget of 10
   src/Stock.php:14  Stock::set()
> cowtrace check 1000000.json --max-copies 9 >out; echo $?; head -n 1 out
1
FAILED: 10 copies made, over the budget of 9
> cowtrace check 1050000.json --baseline 1000000.json
OK: 1.0 MB copied, within the baseline's 976.6 KB plus 5%
> cowtrace check 1050001.json --baseline 1000000.json
FAILED: 1.0 MB copied, over the baseline's 976.6 KB plus 5%

Grew:
  +48.8 KB  976.6 KB in 10 copies -> 1.0 MB in 10 copies
    src/Stock.php:14  Stock::set()  array $counts (ASSIGN_DIM)
    Do less.
[status 1]
> cowtrace check 1050001.json --baseline 1000000.json --tolerance 5.1%
OK: 1.0 MB copied, within the baseline's 976.6 KB plus 5.1%
Runs that saw less:
> cowtrace check light.json --baseline 1000000.json
OK: 0 B copied, within the baseline's 976.6 KB plus 5%
No strings.
The mode differs between the runs: full, then light.
> cowtrace check blind.json --max-copies 0
cowtrace: blind.json cannot be checked: its run could not see array copies; trace in the full mode
[status 2]
