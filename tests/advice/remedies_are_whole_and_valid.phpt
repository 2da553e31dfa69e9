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
rules_two_deep: pass-modify-return, proved
  $rules in explodeAll() keeps the old array until the call on line 21 returns the new one. Take it by reference in expand() and setRule(), and drop the assignment in explodeAll().
merge_string_keys: merge-in-loop, proved
  array_merge() copies all of $flat to change some of it. Assign the keys in place instead: foreach ($more as $k => $v) { $flat[$k] = $v; }
dotted_key: property-write-back, proved
  Write to $page->{'line-items'}['Loading...'] directly instead of taking it out into $items and putting it back.
overridden: pass-modify-return, proved
  $list in the closure keeps the old array until the call on line 29 returns the new one. Take it by reference in Push::add(), Skip::add() and Step::add(), and drop the assignment in the closure.
mixed keys: merge-in-loop, proved
  array_merge() copies all of $all to change some of it. Assign the keys in place instead: foreach ($value as $k => $v) { if (is_int($k)) { $all[] = $v; } else { $all[$k] = $v; } }
quoted: property-write-back, proved
  Write to $page->{'it\'s'}["a\nb\\"] directly instead of taking it out into $list and putting it back.
a null: typed-union, proved
  += copies all of $messages->all because it has a declared type. Add the keys one by one instead: foreach ([$n => 1] as $key => $value) { if (!array_key_exists($key, $messages->all)) { $messages->all[$key] = $value; } }
letter case: array-union, proved
  + copies all of the result of loadRows(), which nothing else holds. Put that in a variable, and add to it with +=.
