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
