--TEST--
The summary tells a run that was not traced from one that copied nothing
--FILE--
<?php
echo cowtrace_summary();
cowtrace_start();
foreach ([1, 2] as $number) {
    usleep($number);
}
echo cowtrace_summary();
?>
--EXPECTF--
cowtrace: nothing was traced. Call cowtrace_start() before the code in question.
cowtrace: %Sno copy was counted%S.
In all: 0 copies%s

1 foreach loop ran without copying.
