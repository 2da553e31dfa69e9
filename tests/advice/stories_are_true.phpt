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
  keep-a-part variable=$new->items holder=$this->items, if part-suffices
cloned by the caller: clone-and-write
  clone-once variable=$this->items holder=$this->items, if old-value-is-unwanted
readonly: concat-reassign
  collect-pieces variable=$this->text, if old-value-is-unwanted unread-until-complete
cast: object-cast
  needed
shared: concat-reassign
  needed
recursive: argument-write
  scratch-argument variable=$path holder=$path caller=descend functions=descend read=48, if every-caller-passes-a-variable change-may-stay
stale in the caller: kept-snapshot
  release variable=$list holder=$stale statement=56, proved
