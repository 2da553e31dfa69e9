--TEST--
Steps show which variables hold the same object, and what its properties share
--FILE--
<?php
require __DIR__ . '/steps.inc';

showSteps(<<<'PHP'
    class Cart { public $items; private $next; function link($to) { $this->next = $to; } }
    $a = new Cart();
    $a->items = range(1, 9);
    $b = $a;
    $b = clone $a;
    $b->items[] = 1;
    $a->link($a);
    $a->link(null);
    PHP);

echo "Names made from data are left out:\n";
showSteps(<<<'PHP'
    $row = json_decode('{"secret": [1]}');
    $row->spelled = 'text';
    PHP);

echo "A long chain is cut at three arrows, and a wide object at 64 rows:\n";
showSteps('$a = (object) ["n" => (object) ["n" => (object) ["n" => (object) ["n" => [1]]]]];');
ob_start();
showSteps('class Wide { public $p' . implode(' = [], $p', range(1, 70)) . " = []; }\n\$wide = new Wide();");
preg_match('/\$wide->p\d+\S+ and more/', ob_get_clean(), $last);
echo $last[0], "\n";
?>
--EXPECT--
$a = new Cart();             copies 0  $a=1/1:Cart
$a->items = range(1, 9);     copies 0  $a=1/1:Cart  $a->items=2/1
$b = $a;                     copies 0  $a=1/2:Cart  $a->items=2/1  $b=1/2:Cart
$b = clone $a;               copies 0  $a=1/1:Cart  $a->items=2/2  $b=3/1:Cart  $b->items=2/2
$b->items[] = 1;             copies 1  $a=1/1:Cart  $a->items=2/1  $b=3/1:Cart  $b->items=4/1
class Cart { public $items; private $next; function link($to) { $this->next = $to; } } copies 1  $this=1/4:Cart  $this->items=2/1  $this->next=1/4:Cart  $to=1/4:Cart
$a->link($a);                copies 1  $a=1/2:Cart  $a->items=2/1  $a->next=1/2:Cart  $b=3/1:Cart  $b->items=4/1
class Cart { public $items; private $next; function link($to) { $this->next = $to; } } copies 1  $this=1/2:Cart  $this->items=2/1
$a->link(null);              copies 1  $a=1/1:Cart  $a->items=2/1  $b=3/1:Cart  $b->items=4/1
Names made from data are left out:
$row = json_decode('{"secret": [1]}'); copies 0  $row=1/1:stdClass
$row->spelled = 'text';      copies 0  $row=1/1:stdClass  $row->spelled=2/-
A long chain is cut at three arrows, and a wide object at 64 rows:
$a = (object) ["n" => (object) ["n" => (object) ["n" => (object) ["n" => [1]]]]]; copies 0  $a=1/1:stdClass  $a->n=2/1:stdClass  $a->n->n=3/1:stdClass  $a->n->n->n=4/1:stdClass
$wide->p63=2/- and more
