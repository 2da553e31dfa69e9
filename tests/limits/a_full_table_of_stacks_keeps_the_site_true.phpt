--TEST--
Copies that find no room in the table of stacks still count for their site and function
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function branch(int $levels): void
{
    if ($levels === 0) {
        copyOnce(3);
        return;
    }
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
    branch($levels - 1);
}

// Wide and shallow: a PHP built with -O0 has room to count only a few nested calls.
cowtrace_start();
branch(4);
['totals' => $totals, 'sites' => [$site], 'functions' => [$function], 'coverage' => $coverage] = cowtrace_report();
var_dump($totals['dropped_stacks'] > 0, count($site['stacks']) + $totals['dropped_stacks']);
showKeys($site, 'count');
showKeys($function, 'calls', 'copies');
echo implode("\n", $coverage['notes']), "\n";
?>
--EXPECT--
bool(true)
int(65536)
count=65536
calls=65536 copies=65536
The table of stacks was full, so some copies have no call stack.
