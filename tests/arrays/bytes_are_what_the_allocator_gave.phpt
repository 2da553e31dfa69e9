--TEST--
The bytes of a separation equal the growth of memory_get_usage()
--SKIPIF--
<?php
require __DIR__ . '/../needs_php_allocator.inc';
?>
--FILE--
<?php
require __DIR__ . '/../copies.inc';

compareBytes(<<<'CODE'
    $a = range(1, 3); | $b = $a; $b[0] = 0;
    $a = range(1, 100); | $b = $a; $b[0] = 0;
    $a = range(1, 1000); | $b = $a; $b[0] = 0;
    $a = range(1, 300000); | $b = $a; $b[0] = 0;
    $a = array_fill(0, 20, 0); | $b = $a; $b[0] = 0;
    $a = [1, 2, 3]; | $a[0] = 0;
    $a = ['one' => 1]; | $a['one'] = 0;
    $a = $map; | $a['key1'] = 0;
    $a = array_flip(range(100000, 1)); | $b = $a; $b[1] = 0;
    $a = array_flip(range(5000, 1)); for ($i = 2; $i <= 5000; $i++) { unset($a[$i]); } | $b = $a; $b[1] = 0;
    $a = range(0, 5000); while (count($a) > 1) { array_pop($a); } | $b = $a; $b[0] = 1;
    $b = $list; $r = &$b; | sort($b);
    $b = $map + ['key1' => 0];
    CODE);
?>
--EXPECT--
$a = range(1, 3); | $b = $a; $b[0] = 0;                                                                   exact
$a = range(1, 100); | $b = $a; $b[0] = 0;                                                                 exact
$a = range(1, 1000); | $b = $a; $b[0] = 0;                                                                exact
$a = range(1, 300000); | $b = $a; $b[0] = 0;                                                              exact
$a = array_fill(0, 20, 0); | $b = $a; $b[0] = 0;                                                          exact
$a = [1, 2, 3]; | $a[0] = 0;                                                                              exact
$a = ['one' => 1]; | $a['one'] = 0;                                                                       exact
$a = $map; | $a['key1'] = 0;                                                                              exact
$a = array_flip(range(100000, 1)); | $b = $a; $b[1] = 0;                                                  exact
$a = array_flip(range(5000, 1)); for ($i = 2; $i <= 5000; $i++) { unset($a[$i]); } | $b = $a; $b[1] = 0;  exact
$a = range(0, 5000); while (count($a) > 1) { array_pop($a); } | $b = $a; $b[0] = 1;                       exact
$b = $list; $r = &$b; | sort($b);                                                                         exact
$b = $map + ['key1' => 0];                                                                                exact
