--TEST--
A read of $GLOBALS is charged to its own line, not to one in a branch that did not run
--FILE--
<?php
function snapshot(bool $first): array
{
    if ($first) {
        $all = $GLOBALS;
    } else {
        $all = $GLOBALS; // line 7
    }

    return $all;
}

cowtrace_start();
snapshot(false);
echo implode(' ', array_column(cowtrace_report()['sites'], 'line')), "\n";
?>
--EXPECT--
7
