--TEST--
After pcntl_fork() parent and child each go on from what was recorded
--EXTENSIONS--
pcntl
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

cowtrace_start();
copyTimes(1);
$child = pcntl_fork();
if ($child === 0) {
    copyTimes(10);
    exit('child: ' . copiesIn(cowtrace_report()) . "\n");
}
pcntl_waitpid($child, $status);
copyTimes(100);
echo 'parent: ', copiesIn(cowtrace_report()), "\nchild's status: $status\n";
?>
--EXPECT--
child: 11
parent: 101
child's status: 0
