--TEST--
--compare and --test count as behaviour, child processes get the patch, and each run gets the same input
--FILE--
<?php

require __DIR__ . '/trials.inc';

program('$i === 200 && file_put_contents("out", count($rows), FILE_APPEND);');
file_put_contents('out', 'before ');
change();
trial('--compare out --patch a.diff a.php');
change('$rows[0] = $i;');
trial('--compare out --patch a.diff a.php');
change('break;');
trial('--compare out --patch a.diff a.php');
echo file_get_contents('out'), "\n";

program('echo "done"; return count($rows);');
script('test.php', 'exit((require "a.php") === 1200 ? 0 : 1);');
change('$rows[0] = $i;');
trial('--test \'"$PHP" test.php\' --patch a.diff a.php');

program('$input = stream_get_contents(STDIN); echo strlen($input) === 588895 ? md5($input) : hrtime(true);');
change();
trial('--patch a.diff sh -c \'"$PHP" a.php\'', 'seq 100000 |');
trial('--patch a.diff a.php <numbers', 'seq 100000 >numbers;');

echo "Input that never ends:\n";
program('echo fgets(STDIN);');
change('$rows[] = $i; echo 1;');
trial(before: 'yes 2>/dev/null |');
?>
--EXPECT--
passed
changed changed the file out
changed changed the file out
before 
changed made the --test command fail
passed
passed
Input that never ends:
changed changed the output (line 1)
