--TEST--
A value inside one of PHP's container classes is named by the container
--FILE--
<?php
require __DIR__ . '/holders.inc';

function work(): void
{
    $rows = rows();
    $key = new stdClass();
    $object = new ArrayObject([$rows]);
    $fixed = SplFixedArray::fromArray([0, $rows]);
    $stack = new SplStack();
    $stack[] = $rows;
    $storage = new SplObjectStorage();
    $storage[$key] = $rows;
    $weak = new WeakMap();
    $weak[$key] = $rows;
    $rows[] = 1;
}

showHolders('work');
?>
--EXPECT--
element: $fixed (inside the SplFixedArray), in work
element: $stack (inside the SplStack), in work
element: $storage (inside the SplObjectStorage), in work
element: $weak (inside the WeakMap), in work
element: $object (inside the ArrayObject)[0], in work
