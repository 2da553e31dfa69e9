--TEST--
Every remedy that can be proved is proved in its plain case, and never where a hazard makes following it unsafe
--INI--
memory_limit=-1
--FILE--
<?php
require __DIR__ . '/hazards.inc';

checkHazards(20, (int) getenv('BATCH'));
?>
--EXPECTF--
proved: append append-string assign-keys assign-or-append typed-union extend-result pop collect-pieces write-back loop-write-back release loop-by-reference loop-by-value write-after-loop end-by-key use-array first-key iterator swap%S
%d proofs, %d near misses
