--TEST--
A cycle through an object is spelled out, with the edge that points back to the owner as the one to cut
--INI--
zend.exception_ignore_args=0
--FILE--
<?php
final class Tree
{
    public array $leaves = [];
    public mixed $extra = null;

    public function watch(): void
    {
        $this->extra = fn () => 1;
    }
}

final class Leaf
{
    public function __construct(public Tree $tree)
    {
    }
}

function show(array $object): void
{
    $cycle = $object['cycle'];
    echo $cycle ? "$cycle[objects]: $cycle[text]; cut {$cycle['cut']['class']}{$cycle['cut']['path']}\n" : "none\n";
}

$tree = new Tree();
show(cowtrace_inspect('tree'));

$tree->leaves[] = $leaf = new Leaf($tree);
show(cowtrace_inspect('tree'));
show(cowtrace_inspect('leaf'));
echo cowtrace_inspect('leaf')['cycle']['advice'], "\n";

$tree = new Tree();
$tree->watch();
show(cowtrace_inspect('tree'));

$tree->extra = (static fn () => new Exception())($tree);
show(cowtrace_inspect('tree'));

// LeakSanitizer reports a cycle that is left at the end.
unset($tree, $leaf);
gc_collect_cycles();
?>
--EXPECT--
none
2: Tree->leaves[...] holds the Leaf, and Leaf->tree holds the Tree; cut Leaf->tree
2: Leaf->tree holds the Tree, and Tree->leaves[...] holds the Leaf; cut Leaf->tree
Clear Leaf->tree when you are done with the object, or keep a WeakReference there.
2: Tree->extra holds the Closure, and the closure's $this holds the Tree; cut Closure$this
2: Tree->extra holds the Exception, and Exception->trace[...]['args'][...] holds the Tree; cut Exception->trace[...]['args'][...]
