--TEST--
Steps follow calls and generators, and a statement ends after the calls in it
--FILE--
<?php
require __DIR__ . '/steps.inc';

showSteps(<<<'PHP'
    function add(array $list): array {
        $list[] = 4;
        return $list;
    }
    function fill(array &$list): void {
        $list[] = 5;
    }
    function one(array $list): Generator {
        yield 1;
        $list[] = 6;
    }
    $a = range(1, 3);
    $b = add($a);
    fill($b);
    iterator_count(one($b));
    PHP);
?>
--EXPECT--
$a = range(1, 3);            copies 0  $a=1/1
$list[] = 4;                 copies 1  $list=2/1
return $list;                copies 1
$b = add($a);                copies 1  $a=1/1  $b=2/1
$list[] = 5;                 copies 1  &$list=2/1
fill($b);                    copies 1  $a=1/1  &$b=2/1
yield 1;                     copies 1  $list=2/2
$list[] = 6;                 copies 2  $list=3/1
iterator_count(one($b));     copies 2  $a=1/1  &$b=2/1
