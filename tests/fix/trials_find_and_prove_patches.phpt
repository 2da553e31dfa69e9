--TEST--
--try patches what the trace advises, compares statements side by side, skips trivia, and writes only what passed
--FILE--
<?php

require __DIR__ . '/trials.inc';

script('a.php', <<<'PHP'
    function grow(array $rows, int $times): array {
        for ($i = 0; $i < $times; $i++) {
            $rows = array_merge($rows, [$i]);
        }
        return $rows;
    }
    function renumber(array $rows): array {
        for ($i = 0; $i < 200; $i++) {
            unset($rows[$i]);
            $rows = array_merge($rows, [$i, $i]);
        }
        return $rows;
    }
    function gap(array $rows): int {
        for ($i = 0; $i < 100; $i++) {
            $rows['k'] = $rows[5000 + $i] = 0;
            $rows = array_merge($rows, [$i]);
        }
        return count($rows) > 0;
    }
    [$a, $b] = [$argc, $argc + 1];
    [$a, $b] = [$b, $a];
    echo count(grow(range(1, 4000), 300)), md5(json_encode(renumber(range(1, 2000)))), gap(range(1, 1000)), $a;
    PHP);
$patches = json_decode(output('cowtrace fix --try --apply --format json a.php 2>/dev/null'), true)['patches'];
usort($patches, fn (array $one, array $other): int => $one['line'] <=> $other['line']);
foreach ($patches as $patch) {
    echo rtrim("{$patch['line']} {$patch['status']} x{$patch['comparisons']} " . json_encode($patch['applied']) . " {$patch['why']}"), "\n";
}
echo output('grep -n "array_merge\|\[\] =" a.php');
?>
--EXPECT--
4 passed x300 true
11 changed x0 false changed the output (line 1)
18 changed x0 false changed the statement's result
22 untried x0 false would gain too little to try
23 untried x0 false would gain too little to try
4:        $rows[] = $i;
11:        $rows = array_merge($rows, [$i, $i]);
18:        $rows = array_merge($rows, [$i]);
