--TEST--
A program that differs from itself, shows nothing or never meets the patch verifies nothing
--FILE--
<?php

require __DIR__ . '/trials.inc';

program('echo hrtime(true);');
change();
trial('--apply --patch a.diff a.php');
program('');
change();
trial('--apply --patch a.diff a.php');
trial('--test true --patch a.diff a.php');
trial('--test "echo broken; false" --patch a.diff a.php');
trial('--test \'"$PHP" -n a.php\' --patch a.diff a.php');
trial('--compare out --patch a.diff a.php');
script('b.php', 'echo 1;');
trial('--patch a.diff b.php');
echo output('grep -c array_merge a.php');
?>
--EXPECT--
unverifiable cannot be verified, as two runs of the unchanged program differ in the output (line 1); seed it and keep times out of what it prints, or silence that and add --compare or --test
unverifiable cannot be verified, as the program prints nothing; have it print its result, or add --compare or --test
unverifiable cannot be verified, as the --test command compiles none of its files
unverifiable cannot be verified, as the --test command fails without any patch: broken
unverifiable cannot be verified, as no patch reaches the PHP of --test; use this PHP, without -n
unverifiable cannot be verified, as the program does not write out; give --compare a file that it writes
unverifiable cannot be verified, as the program compiles none of its files
1
