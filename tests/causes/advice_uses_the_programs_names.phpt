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
property-write-back: write-back variable=$cache origin=Store::$cache statement=65, proved
property-write-back: write-back variable=$group origin=$store->items[$key] statement=70, proved
property-write-back: write-back variable=$group origin=$store->items['b'] statement=75, proved
property-write-back: write-back variable=$log origin=$store->log statement=80, proved
getter-write-back: change-by-method variable=$tags holder=$magic->data['tags'] origin=$magic->tags, if accessors-only-store
pass-modify-return: round-trip variable=$list origin=$store->items['a'] caller={closure} functions=App\Store::plus statement=88, if every-caller-passes-a-variable old-value-is-unread nothing-throws-between
pass-modify-return: round-trip variable=$list origin=Store::$cache caller={closure} functions=App\Store::plus statement=91, if every-caller-passes-a-variable old-value-is-unread nothing-throws-between
argument-write: needed on a condition
changed-copy: needed on a condition
changed-copy: needed
kept-snapshot: keep-a-part variable=$list holder=$previous read=111, if part-suffices
kept-snapshot: keep-a-part variable=$list holder=$kept->items, if part-suffices
template-rows: needed
template-rows: needed
loop-value-write: needed on a condition
first-write-to-literal: needed
closure-capture: capture-by-reference variable=$list holder=$store->items['hook'] origin=$list, if old-value-is-unwanted
merge-in-loop: append variable=Store::$cache, proved
merge-in-loop: collect-pieces variable=$store->items['a'], if unread-until-complete
merge-in-loop: collect-pieces variable=$all, if old-value-is-unwanted unread-until-complete
rebuild: update-result variable=$steps[...], if only-a-part-changes memory-is-to-spare
array-union: extend-result variable=the result of rows(), proved
new-union: update-result variable=Store::$cache, if only-a-part-changes memory-is-to-spare
keys-copy: use-array variable=Store::$cache, if positions-are-unused
keys-copy: use-array variable=Store::$cache, if array-is-left-alone positions-are-unused
rebuild: keep-result variable=Store::$cache, if input-stays-the-same memory-is-to-spare
rebuild: needed
concat-reassign: append-string variable=$store->log, proved
substr-consume: offset variable=$store->log, if readers-take-an-offset
rebuild: after-loop variable=$store->log, if unread-until-complete
