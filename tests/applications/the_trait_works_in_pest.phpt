--TEST--
In Pest 3, the trait counts no copy or memory of Pest's own, and a failure is at the test's line
--FILE--
<?php

require __DIR__ . '/../command/command.inc';

prepare('cp -r "$(' . escapeshellarg(CHECKOUT . '/scripts/composer-packages') . ' pestphp/pest:3.8.7)"/. .');
file_put_contents('phpunit.xml', '<phpunit><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>');
script('tests/BudgetTest.php', 'require_once ' . var_export(CHECKOUT . '/lib/autoload.php', true) . <<<'PHP'
    ;
    uses(Cowtrace\AssertsCopies::class);
    test('expectation', fn () => $this->assertNoCopies(fn () => expect([2, 1])->toEqualCanonicalizing([1, 2])));
    test('deprecation', fn () => $this->assertNoLeak(fn () => @trigger_error('old', E_USER_DEPRECATED)));
    test('stub', function () {
        $stub = $this->createMock(Countable::class);
        $stub->method('count')->willReturn(1);
        $this->assertNoLeak(fn () => count($stub));
        $this->assertNoCopies(fn () => count($stub));
    });
    test('copy', function () {
        $rows = range(1, 100);
        $this->assertNoCopies(fn () => $rows[0] = 2);
    });
    test('leak', function () {
        $kept = new ArrayObject();
        $this->assertNoLeak(fn () => $kept[] = new stdClass());
    });
    PHP);
echo output('$PHP $COMMAND run -o /dev/null vendor/bin/pest --colors=never | grep -oE "FAILED .* > \w+|^  at .*|[0-9]+ failed"');
?>
--EXPECT--
FAILED  Tests\BudgetTest > copy
  at tests/BudgetTest.php:14
FAILED  Tests\BudgetTest > leak
  at tests/BudgetTest.php:18
2 failed
