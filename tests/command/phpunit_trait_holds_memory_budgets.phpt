--TEST--
The PHPUnit trait holds a peak and finds leaks, alone and inside cowtrace run
--SKIPIF--
<?php require __DIR__ . '/needs_phpunit.inc'; ?>
--FILE--
<?php

require __DIR__ . '/command.inc';

$phpunit = '$(command -v phpunit) --do-not-cache-result $TESTS/MemoryTest.php';
$wanted = "grep -E '^([0-9]\) |Our own|Tests:|10 further)|budget of|KB  MemoryTest'";
$php = '$PHP -d include_path=/usr/share/php';
echo $alone = output("$php -d extension=\$COWTRACE_EXTENSION $phpunit | $wanted");
var_dump(output("$php \$COMMAND run -o /dev/null $phpunit | $wanted") === $alone);
?>
--EXPECTF--
1) MemoryTest::testAPeakThatIsOverAtTheEnd
1.0 MB at the peak, over the budget of 1000.0 KB.
2) MemoryTest::testKeptObjectsAreALeak
Our own words.
10 further calls retained %f KB more.
   +%f KB  MemoryTest::$listeners (now %f KB)
3) MemoryTest::testALeakInsideSpareRoom
10 further calls added 10 elements to MemoryTest::$log.
Tests: 5, Assertions: 6, Failures: 3.
bool(true)
