--TEST--
A remedy names the functions that have to change, fits the real keys, and writes places as PHP
--FILE--
<?php
require __DIR__ . '/advice.inc';

foreach (['rules_two_deep', 'merge_string_keys', 'dotted_key'] as $name) {
    showAdvice($name);
}

interface Step
{
    public function add(array $list): array;
}
final class Push implements Step
{
    public function add(array $list): array
    {
        $list[] = 1;
        return $list;
    }
}
final class Skip implements Step
{
    public function add(array $list): array
    {
        return $list;
    }
}
explain('overridden', function (): void {
    $list = rows();
    $list = (new Push())->add($list);
});

explain('mixed keys', function (): void {
    $all = ['name' => 1, ...rows()];
    foreach ([[1], ['more' => 2]] as $key => $value) {
        $all = array_merge($all, $value);
    }
});

$page = new stdClass();
$page->{"it's"}["a\nb\\"] = rows();
explain('quoted', function () use ($page): void {
    $list = $page->{"it's"}["a\nb\\"];
    $list[] = 1;
    $page->{"it's"}["a\nb\\"] = $list;
});

final class Messages
{
    public array $all = ['gone' => null];
}
$messages = new Messages();
explain('a null', function (int $n) use ($messages): void {
    $messages->all += [$n => 1];
});

function loadRows(): array
{
    return rows();
}
explain('letter case', fn (int $n): array => loadRows() + [1000 => $n]);
?>
--EXPECT--
rules_two_deep: pass-modify-return
  round-trip variable=$rules origin=$rules caller=explodeAll functions=setRule,expand statement=21, if every-caller-passes-a-variable
merge_string_keys: merge-in-loop
  assign-keys variable=$flat, proved
dotted_key: property-write-back
  write-back variable=$items origin=$page->{'line-items'}['Loading...'] statement=10, proved
overridden: pass-modify-return
  round-trip variable=$list origin=$list caller={closure} functions=Push::add statement=29, if every-caller-passes-a-variable overrides-change-too
mixed keys: merge-in-loop
  assign-or-append variable=$all, proved
quoted: property-write-back
  write-back variable=$list origin=$page->{'it\'s'}[...] statement=44, proved
a null: typed-union
  typed-union variable=$messages->all, proved
letter case: array-union
  extend-result variable=the result of loadRows(), proved
