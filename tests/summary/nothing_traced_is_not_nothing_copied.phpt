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
--EXPECT--
cowtrace: 0 copies (0% of the run)
Nothing was traced. Call cowtrace_start() before the code in question.
cowtrace: 0 copies (0% of the run)
Copying is not the problem in this run.

1 foreach loop ran without copying.
