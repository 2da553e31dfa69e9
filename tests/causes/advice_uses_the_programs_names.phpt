--TEST--
Static properties, nested elements, methods and namespaced calls get the right cause, in their own names
--FILE--
<?php
require __DIR__ . '/variants.inc';

foreach (App\diagnoses() as $cause => $site) {
    echo $site['cause'], $site['cause'] === $cause ? '' : " INSTEAD OF $cause", ': ', $site['advice'], "\n";
}
?>
--EXPECT--
property-write-back: Write to Store::$cache directly instead of taking it out into $cache and putting it back.
property-write-back: Write to $store->items[$key] directly instead of taking it out into $group and putting it back.
property-write-back: Write to $store->items['b'] directly instead of taking it out into $group and putting it back.
property-write-back: Write to $store->log directly instead of taking it out into $log and putting it back.
getter-write-back: $magic->tags gives $tags through a getter, and $magic->data['tags'] still holds it. Give the class a method that changes the property in place.
pass-modify-return: The caller's $store->items['a'] keeps the old array until Store::plus() returns the new one. Take the parameter by reference and drop the assignment.
pass-modify-return: The caller's Store::$cache keeps the old array until Store::plus() returns the new one. Take the parameter by reference and drop the assignment.
argument-write: $list is a by-value parameter of Store::plus(), and App\Store::$cache keeps the original. If the caller can do without the original, pass it by reference; if not, the copy is needed.
changed-copy: $items got its array from $store->items and was then changed. If you need both versions, the copy is needed; if not, change the original where it is.
changed-copy: $new was taken from $old and then changed. If you need both versions, the copy is needed; if not, write to $old itself, or unset it first.
kept-snapshot: $previous keeps the old array while $list is written. Keep only the part that you need from it, or let go of it before the write.
kept-snapshot: $kept->items keeps the old array while $list is written. Keep only the part that you need from it, or let go of it before the write.
template-rows: $grid[$n] starts as the same array as other rows and needs storage of its own, so the copy is needed. If few entries differ, store only those (sparse rows).
template-rows: $board->items[$n] starts as the same array as other rows and needs storage of its own, so the copy is needed. If few entries differ, store only those (sparse rows).
loop-value-write: $list comes from an element of the loop's array, and the write makes it a changed copy. That is needed; to change the element itself, loop by reference.
first-write-to-literal: $list starts as a literal, which PHP keeps unchanged, so the first write makes the working copy. That is needed; nothing should change.
closure-capture: The closure in $store->items['hook'] captured $list by value. Release it before the write, or capture by reference, with function () use (&$list).
merge-in-loop: Each pass rebuilds all of Store::$cache to add to it. Append in place, with array_push(Store::$cache, ...$more) or by assigning each key, or collect the pieces and merge them once after the loop.
merge-in-loop: Each pass rebuilds all of $store->items['a'] to put something in front. Collect the pieces, and merge them once after the loop.
merge-in-loop: array_merge() rebuilds all of $all, which is larger each time. Where the result takes the place of the old array, append to that in place instead.
rebuild: array_merge() makes a new array from $steps[...]. That is needed if you use the result as a value of its own; if its inputs do not change, make it once and keep it.
array-union: + copies all of the result of rows() to add to it. Put that in a variable, and add to it with +=.
new-union: + makes a new array from all of Store::$cache. That is needed if the original must stay as it is; if not, add to it in place.
keys-copy: array_keys() builds a new array only to be read. Use Store::$cache itself: foreach (Store::$cache as $key => $value), count() and array_key_exists() copy nothing.
keys-copy: array_keys() builds a new array only to be read. Use Store::$cache itself: foreach (Store::$cache as $key => $value), count() and array_key_exists() copy nothing.
rebuild: array_keys() makes a new array from Store::$cache. That is needed if you use the result as a value of its own; if its inputs do not change, make it once and keep it.
rebuild: array_keys() makes a new array from Store::$cache. That is needed if you use the result as a value of its own; if its inputs do not change, make it once and keep it.
concat-reassign: This builds a new string from all of $store->log and assigns it back. Append in place instead: $store->log .= $more.
substr-consume: Each substr() copies what remains of $store->log. Leave the string whole and keep an offset into it.
rebuild: substr() makes a new string from $store->log. That is needed if you use the result as a value of its own; if its inputs do not change, make it once and keep it.
