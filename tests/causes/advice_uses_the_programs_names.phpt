--TEST--
Static properties, nested elements, methods and namespaced calls get the right cause, in their own names
--FILE--
<?php
require __DIR__ . '/variants.inc';
require __DIR__ . '/../remedy.inc';

foreach (App\diagnoses() as $cause => $site) {
    echo $site['cause'], $site['cause'] === $cause ? '' : " INSTEAD OF $cause", ': ', remedyOf($site), "\n";
}
?>
--EXPECT--
property-write-back: Write to Store::$cache directly instead of taking it out into $cache and putting it back.
property-write-back: Write to $store->items[$key] directly instead of taking it out into $group and putting it back.
property-write-back: Write to $store->items['b'] directly instead of taking it out into $group and putting it back.
property-write-back: Write to $store->log directly instead of taking it out into $log and putting it back.
getter-write-back: $magic->tags comes through a getter and goes back through a setter, so each change copies the whole array, which $magic->data['tags'] still holds. If the setter only stores it, give the class a method that makes the change in place.
pass-modify-return: $store->items['a'] in the closure keeps the old array until the call on line 88 returns the new one. If every call passes a variable, and nothing wants the old one or reads it meanwhile, take it by reference in Store::plus(), and drop the assignment in the closure.
pass-modify-return: Store::$cache in the closure keeps the old array until the call on line 91 returns the new one. If every call passes a variable, and nothing wants the old one or reads it meanwhile, take it by reference in Store::plus(), and drop the assignment in the closure.
argument-write: $list is a changed copy of an argument of Store::plus(), and Store::$cache in the closure keeps the original. The copy is needed, unless the original is of no further use.
changed-copy: $items is a changed copy, and $store->items keeps the original. The copy is needed, unless the original is of no further use.
changed-copy: $new is a changed copy, and $old keeps the original, which line 103 reads again. The copy is needed.
kept-snapshot: $previous keeps the old array while $list is written, and is read again on line 111. If it can do with less than the whole, keep only the part that it needs; otherwise the copy is needed.
kept-snapshot: $kept->items keeps the old array while $list is written. If it can do with less than the whole, keep only the part that it needs; otherwise the copy is needed.
template-rows: $grid[$n] starts as the same array as other rows and needs storage of its own, so the copy is needed. Where few entries differ, sparse rows that store only those would be smaller.
template-rows: $board->items[$n] starts as the same array as other rows and needs storage of its own, so the copy is needed. Where few entries differ, sparse rows that store only those would be smaller.
loop-value-write: $list is a changed copy of an element of the array, which keeps the original. The copy is needed, unless the element itself was meant to change.
first-write-to-literal: $list starts as a literal, which PHP keeps unchanged, so the first write makes the working copy. That is needed; nothing should change.
closure-capture: The closure in $store->items['hook'] captured $list by value, and keeps the old array. If it may see later changes, capture by reference, with function () use (&$list); otherwise the copy is needed.
merge-in-loop: The spread copies all of Store::$cache to add to it. Append in place instead: array_push(Store::$cache, $n).
merge-in-loop: Putting something in front of $store->items['a'] copies all of it each time. If it is not read until it is complete, collect the pieces in an array, and merge them once, in reverse, after the loop.
merge-in-loop: array_merge() copies all of $all each time to add to it. If the old one is of no further use, collect the pieces and merge them once; otherwise the copy is needed.
rebuild: array_merge() goes over $steps[$n - 1] again and again. If its input does not change in between, make the result once, before the loop, and keep it.
array-union: + copies all of the result of rows(), which nothing else holds. Put that in a variable, and add to it with +=.
new-union: + goes over Store::$cache again and again. If its input does not change in between, make the result once, before the loop, and keep it.
keys-copy: array_keys() builds a new array only to be read. If positions and loose comparison do not matter, use Store::$cache itself: foreach (Store::$cache as $key => $value), count() and array_key_exists() copy nothing.
keys-copy: array_keys() builds a new array only to be read. If positions and loose comparison do not matter, use Store::$cache itself: foreach (Store::$cache as $key => $value), count() and array_key_exists() copy nothing.
rebuild: array_keys() goes over Store::$cache again and again. If its input does not change in between, make the result once, before the loop, and keep it.
rebuild: array_keys() makes a new array from Store::$cache, and the program uses it. That is needed.
concat-reassign: Joining strings copies all of $store->log to add to it. Append in place instead: $store->log .= $more.
substr-consume: Each substr() copies what remains of $store->log. If all that reads it can start further in, leave it whole, keep an offset into it, and read from there.
rebuild: substr() goes over all of $store->log again after each change. If nothing needs the result in between, make all the changes first and do that once, after the loop.
