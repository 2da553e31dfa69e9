--TEST--
A saved report is summarised in off mode too: where, how much, why and what to do
--INI--
cowtrace.mode=off
--FILE--
<?php
require __DIR__ . '/report.inc';

echo cowtrace_summary(report([
    'run' => ['peak_bytes' => 9 * MB],
    'totals' => ['trivial' => 3104],
    'coverage' => ['notes' => ['Something was not seen.']],
    'frames' => [
        ['function' => 'Index::add', 'file' => '/app/src/Index.php', 'line' => 41],
        ['function' => 'array_map', 'file' => null, 'line' => null],
        ['function' => 'import', 'file' => '/app/src/Import.php', 'line' => 88],
        ['function' => 'rarely', 'file' => '/app/src/Rare.php', 'line' => 1],
    ],
    'sites' => [site(
        variable: '$terms',
        quadratic: true,
        holders: [
            ['kind' => 'property', 'name' => '$this->terms', 'function' => 'Index::add', 'count' => 1],
            ['kind' => 'variable', 'name' => '$all', 'function' => 'import', 'count' => 1],
            ['kind' => 'variable', 'name' => '$gone', 'earlier' => true],
        ],
        advice: 'Write to $this->terms directly.',
        stacks: [['frames' => [0, 3], 'bytes' => 1], ['frames' => [0, 1, 2], 'bytes' => 9]],
    )],
    'derived' => [site(0.1, line: 50, via: 'array_unique', repeated: true, advice: 'Keep a set.')],
    'loops' => [['copies' => 0], ['copies' => 1], ['body_copies' => 1], ['copies' => 0], ['copies' => 0]],
]));
?>
--EXPECT--
cowtrace: avoidable copying takes 40% of 1.0 s of CPU time.
In all: 200 copies (7.0 MB); 200 large values made by built-ins (7.0 MB); a peak of 9.0 MB.

Time
1. 300 ms (30%): 7.0 MB in 200 copies, growing with the square of the data
   src/Index.php:41  Index::add()
   $terms is also held by $this->terms and by $all in import().
   Write to $this->terms directly.
   called from src/Import.php:88

2. 100 ms (10%): 7.0 MB in 200 calls of array_unique(), over the same data again and again
   src/Index.php:50  Index::add()
   Keep a set.

3 foreach loops ran without copying; 2 copied.
Not counted: 3,104 trivial copies (empty arrays, the compiler's own, or under min_bytes).
Note: Something was not seen.
