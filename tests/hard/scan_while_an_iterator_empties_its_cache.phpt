--TEST--
A scan is safe while CachingIterator::rewind() is halfway through emptying its cache
--FILE--
<?php
require __DIR__ . '/interruptions.inc';

$iterator = new CachingIterator(new ArrayIterator([]), CachingIterator::FULL_CACHE);
$iterator['freed'] = new stdClass();
$iterator['stream'] = Interruptions\Closing::open(Interruptions\copyAfterReuse(...));
$cache = $iterator->getCache();
$iterator->rewind();
?>
--EXPECT--
element: $box[0][0], in Interruptions\copyAfterReuse
unknown: something that the scan cannot see
