--TEST--
On PHPUnit 9.6 and 11, the trait counts no copy or memory of PHPUnit's own, and a failure is at the test's line
--FILE--
<?php

require __DIR__ . '/../command/command.inc';
require __DIR__ . '/framework.inc';

foreach (['9.6.38', '11.5.57'] as $version) {
    $folder = exec(escapeshellarg(CHECKOUT . '/scripts/composer-packages') . " phpunit/phpunit:$version 2>/dev/null");
    runFrameworkTest('$PHP', "$folder/vendor/bin/phpunit");
}
?>
--EXPECT--
testMustFailInACallbackOfAStub: FrameworkTest.php $this->assertNoCopies
testMustFailBesideAStub: FrameworkTest.php $this->assertNoLeak
testMustFailForItsOwnPeak: FrameworkTest.php $this->assertPeakAtMost
testMustFailInASeparateProcess: FrameworkTest.php $this->assertNoCopies
0 sites in the trait
testMustFailInACallbackOfAStub: FrameworkTest.php $this->assertNoCopies
testMustFailBesideAStub: FrameworkTest.php $this->assertNoLeak
testMustFailForItsOwnPeak: FrameworkTest.php $this->assertPeakAtMost
testMustFailInASeparateProcess: FrameworkTest.php $this->assertNoCopies
0 sites in the trait
