--TEST--
The bundled script and styles are what their sources and the locked npm packages give
--FILE--
<?php

require __DIR__ . '/../command/command.inc';

show('$TESTS/../../scripts/assets --check >log 2>&1 && echo current || cat log');
?>
--EXPECT--
> $TESTS/../../scripts/assets --check >log 2>&1 && echo current || cat log
current
