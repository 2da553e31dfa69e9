--TEST--
A by-reference loop whose array becomes shared copies it at its next step
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$report = traceCode('foreach ($list as $k => &$v) { if ($k === 5) { $b = $list; } }');
showKeys($report['sites'][0], 'kind', 'via', 'count');
showKeys($report['loops'][0], 'copies', 'body_copies');
?>
--EXPECT--
kind="foreach" via="FE_FETCH_RW" count=1
copies=0 body_copies=1
