--TEST--
A saved report is summarised in off mode too: where, how much, why and what to do
--INI--
cowtrace.mode=off
--FILE--
<?php
require __DIR__ . '/report.inc';

echo cowtrace_summary(report([
    'totals' => ['trivial' => 3104, 'dropped_copies' => 1],
    'coverage' => ['notes' => ['Something was not seen.']],
    'frames' => [
        ['function' => 'Index::add', 'file' => '/app/src/Index.php', 'line' => 41],
        ['function' => 'array_map', 'file' => null, 'line' => null],
        ['function' => 'import', 'file' => '/app/src/Import.php', 'line' => 88],
        ['function' => 'rarely', 'file' => '/app/src/Rare.php', 'line' => 1],
    ],
    'sites' => [[
        'variable' => '$terms',
        'quadratic' => true,
        'holders' => [
            ['kind' => 'property', 'name' => '$this->terms', 'count' => 1],
            ['kind' => 'variable', 'name' => '$all', 'function' => 'import', 'count' => 1],
            ['kind' => 'variable', 'name' => '$gone', 'earlier' => true],
        ],
        'advice' => 'Write to $this->terms directly.',
        'stacks' => [['frames' => [0, 3], 'bytes' => 1], ['frames' => [0, 1, 2], 'bytes' => 9]],
    ]],
    'loops' => [['copies' => 0], ['copies' => 1], ['body_copies' => 1], ['copies' => 0], ['copies' => 0]],
]));
?>
--EXPECT--
cowtrace: 200 copies, 7.0 MB, about 3 ms (60% of the run)

1. 7.0 MB in 200 copies (100%), growing with each one (quadratic)
   src/Index.php:41  Index::add()
   $terms is also held by $this->terms and by $all in import().
   Write to $this->terms directly.
   called from src/Import.php:88

3 foreach loops ran without copying; 2 copied.
Not listed: 3,104 copies of empty arrays, by the compiler or under min_bytes.
Not listed: 1 copy that found no room in the table of sites.
Note: Something was not seen.
