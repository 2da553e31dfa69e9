--TEST--
A scan in a shutdown function is safe after a fatal error has left a container half emptied
--FILE--
<?php
require __DIR__ . '/interruptions.inc';

final class Fatal
{
    public function __destruct()
    {
        eval('final class Fatal {}');
    }
}

register_shutdown_function(Interruptions\copyAfterReuse(...));
$iterator = new CachingIterator(new ArrayIterator([]), CachingIterator::FULL_CACHE);
for ($i = 0; $i < 20; $i++) {
    $iterator["freed $i"] = new stdClass();
}
$iterator['fatal'] = new Fatal();
$cache = $iterator->getCache();
$iterator->rewind();
?>
--EXPECTF--
Fatal error: Cannot %s class Fatal%A
element: $box[0][0], in Interruptions\copyAfterReuse
unknown: something that the scan cannot see
