--TEST--
A loop that an exception has ended is not blamed for a copy of a new array at its array's address
--FILE--
<?php
final class Copier
{
    public function __destruct()
    {
        $kept = $rows = range(1, 1000);
        $rows[] = 1;
    }
}

function work(int $n): void
{
    foreach ([1, $n] as $outer) {
        foreach ([1, new Copier()] as $inner) {
            throw new Exception();
        }
    }
}

cowtrace_start();
try {
    work(2);
} catch (Exception) {
}
$report = cowtrace_report();
echo $report['sites'][0]['kind'], ', held by ', $report['sites'][0]['holders'][0]['name'], "\n";
echo 'body copies: ', array_sum(array_column($report['loops'], 'body_copies')), "\n";
?>
--EXPECT--
write, held by $kept
body copies: 0
