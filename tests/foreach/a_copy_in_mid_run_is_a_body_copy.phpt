--TEST--
A by-reference loop whose array is replaced by a shared one copies it at its next step
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$report = traceCode('foreach ($list as $k => &$v) { if (!isset($b)) { $list = $b = range(1, 100); } }');
showKeys($report['sites'][0], 'kind', 'via', 'count');
showKeys($report['loops'][0], 'copies', 'body_copies');
?>
--EXPECT--
kind="foreach" via="FE_FETCH_RW" count=1
copies=0 body_copies=1
