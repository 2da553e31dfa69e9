--TEST--
No clone where nothing was cloned, no append to what is readonly or shared, and a used cast is needed
--FILE--
<?php
require __DIR__ . '/advice.inc';

final class Bag
{
    public function __construct(public array $items, public readonly string $text = '')
    {
    }
    public function with(int $n): self
    {
        $new = new self($this->items);
        $new->items[] = $n;
        return $new;
    }
    public function plus(int $n): self
    {
        return new self([], $this->text . $n);
    }
    public function first(): self
    {
        $new = clone $this;
        $new->push();
        return $new;
    }
    public function push(): void
    {
        $this->items[] = 0;
    }
}

$bag = new Bag(rows(), str_repeat('x', 5000));
explain('constructed', fn (int $n): Bag => $bag->with($n));
explain('cloned by the caller', fn (): Bag => $bag->first());
explain('readonly', function (int $n) use (&$bag): void {
    $bag = $bag->plus($n);
});
explain('cast', fn (): array => (array) new Bag([]));

explain('shared', function (int $n): string {
    $text = $before = str_repeat(chr(65 + $n), 5000);
    $text = $text . $n;
    return $n ? $text : $before;
});

function descend(array $path, int $depth): int
{
    $path[] = $depth;
    return $depth < 3 ? descend($path, $depth + 1) + descend($path, $depth + 1) : count($path);
}
explain('recursive', fn (): int => descend(rows(), 0));

function forget(): void
{
    $rows = rows();
    $stale = $rows;
    change($rows);
}
function change(array &$list): void
{
    $list[] = 1;
}
explain('stale in the caller', forget(...));
?>
--EXPECT--
constructed: kept-snapshot
  $this->items keeps the old array while $new->items is written. If it can do with less than the whole, keep only the part that it needs; otherwise the copy is needed.
cloned by the caller: clone-and-write
  After a clone, $this->items and $this->items in Bag::first() share one array, so the first write copies it. If the objects in between are not kept, make one clone and do all the changes on that; otherwise the copy is needed.
readonly: concat-reassign
  Joining strings copies all of $this->text each time to add to it. If the old one is of no further use, collect the pieces and implode() them once; otherwise the copy is needed.
cast: object-cast, needed, proved
  The cast makes a new array from the object, and the program uses it. That is needed.
shared: concat-reassign, needed, proved
  Joining strings rebuilds $text for one change, while something else keeps the old string. That is needed.
recursive: argument-write
  $path is a changed copy of an argument of descend(), used only during the call, and $path in an outer call keeps the original, which line 48 reads again. If every call passes a variable, and the change may stay or can be undone before the return, take it by reference in descend(); otherwise the copy is needed.
stale in the caller: kept-snapshot, proved
  $stale in forget() keeps the old array while $list is written, but nothing reads it there again. Before line 56, let go of it with unset($stale).
