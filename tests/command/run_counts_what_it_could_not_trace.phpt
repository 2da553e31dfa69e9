--TEST--
Children that leave no report are counted, and the headline says so where they did most of the work
--FILE--
<?php

require __DIR__ . '/processes.inc';

script('busy.php', 'while (getrusage()["ru_utime.tv_usec"] < 150_000);');
script('hidden.php', 'passthru("php -n busy.php");');
save('hidden.json', $report = trace('hidden.php'));
var_dump($report['run']['unseen_cpu_seconds'] > 0.14, in_array('processes-unseen', $report['coverage']['note_codes']));
echo output('cowtrace report hidden.json | head -n 1');

script('killed.php', 'exec("kill -KILL " . getmypid());');
script('parent.php', 'proc_close(proc_open(["php", "killed.php"], [], $pipes));');
$report = trace('parent.php');
echo $report['run']['unreported_processes'], ': ', $report['coverage']['notes'][0], "\n";
?>
--EXPECTF--
> hidden.php
  0: hidden.php, parent none, completed, copies 0
bool(true)
bool(true)
cowtrace: most of the work was not traced: child processes that left no report took %s
> parent.php
  0: parent.php, parent none, completed, copies 0
1: One PHP process left no report: killed, still running when the command ended, or unable to write it.
