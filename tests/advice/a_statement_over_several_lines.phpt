--TEST--
A statement over several lines is charged to the line that copies
--FILE--
<?php
final class Point
{
    public function __construct(public int $x, public int $y)
    {
    }
}

$report = cowtrace_measure(function (): void {
    $rows = range(1, 300 + mt_rand(0, 0));
    $kept = $text = str_repeat('x', count($rows) * 10);
    $text .= sprintf( // append
        '%x',
        count($rows),
    );
    $text = $text // join
        . count($rows)
        . '!';
    $point = (array) new Point( // cast
        count($rows),
        strlen($kept),
    );
    $merged = array_merge( // call
        $rows,
        [count($point)],
    );
    $spread = [
        ...$rows, // spread
        ...$merged,
    ];
});
$lines = array_column($report['sites'], 'line');
sort($lines);
foreach ($lines as $line) {
    echo strstr(file(__FILE__)[$line - 1], '// ') ?: "line $line\n";
}
?>
--EXPECT--
// append
// join
// cast
// call
// spread
