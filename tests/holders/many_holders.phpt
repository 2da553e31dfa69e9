--TEST--
Many holders are counted together, and the whole refcount is accounted for
--FILE--
<?php
require __DIR__ . '/holders.inc';

class Node
{
    public function __construct(public array $data)
    {
    }
}

function elements(): void
{
    $rows = rows();
    $grid = array_fill(1, 500, $rows);
    $rows[] = 1;
}

function objects(): void
{
    $rows = rows();
    $first = new Node($rows);
    $others = array_map(fn () => [[new Node($rows)]], range(1, 3000));
    $rows[] = 1;
}

function variables(): void
{
    $a = $b = $c = $d = $e = $f = $g = $h = $i = $j = $k = $l = $m = $rows = rows();
    $rows[] = 1;
}

array_map('showHolders', ['elements', 'objects', 'variables']);
?>
--EXPECT--
element: $grid[...], 500 times, in elements
property: $first->data, in objects
property: (some Node)->data, 3000 times
variable: $a, in variables
variable: $b, in variables
variable: $c, in variables
variable: $d, in variables
variable: $e, in variables
variable: $f, in variables
variable: $g, in variables
variable: $h, in variables
variable: $i, in variables
variable: $j, in variables
unknown: more holders than are listed, 3 times
