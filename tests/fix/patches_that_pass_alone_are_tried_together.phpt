--TEST--
Of two patches that each keep the output but together change it, only one is written
--FILE--
<?php

require __DIR__ . '/trials.inc';

script('a.php', <<<'PHP'
    function last(array $list) {
        $value = end($list);
        return where($list) !== 0;
    }
    function other(array $list) {
        $value = end($list);
        return where($list) !== 0;
    }
    function where(array $list) { return key($list); }
    $rows = range(1, 10000);
    $moved = [last($rows), other($rows)];
    var_dump($moved[0] || $moved[1]);
    PHP);
trial('--apply a.php');
echo output('grep -c "end(" a.php; "$PHP" -n a.php');
?>
--EXPECT--
passed
changed changed the output (line 1) together with the patches before it
1
bool(true)
