--TEST--
From one command, the verdict's first links lead to the line that loses time and the line that wastes memory
--FILE--
<?php

require __DIR__ . '/page.inc';

script('job.php', <<<'PHP'
    function withRow(array $rows, int $row): array
    {
        $rows[] = $row; // time
        return $rows;
    }
    for ($rows = [], $i = 0; $i < 10000; $i++) {
        $rows = withRow($rows, $i);
    }
    for ($tables = [], $i = 0; $i < 500; $i++) {
        $tables[] = range(1, 1000); // memory
    }
    PHP);
prepare('cowtrace run -o report.html job.php');
output('cowtrace run -d memory_limit=6M -o exhausted.html job.php');
browse(<<<'JS'
    await you.open('report.html');
    await you.click('.reasons li:first-child a');
    await you.print('time', '.details > .source .chosen code');
    await you.click('.reasons a', 'save');
    await you.print('memory', '.finding.chosen :is(.hint a, .line.chosen code)');
    await you.open('exhausted.html');
    await you.print('exhausted', '.ending, .finding .line.chosen code');
    JS);
?>
--EXPECT--
time: $rows[] = $row; // time
memory: $tables[...] | $tables[] = range(1, 1000); // memory
exhausted: Ran out of memory | $tables[] = range(1, 1000); // memory
