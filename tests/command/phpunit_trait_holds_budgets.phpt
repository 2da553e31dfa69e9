--TEST--
The PHPUnit trait works alone and inside cowtrace run, and fails without the extension
--SKIPIF--
<?php require __DIR__ . '/needs_phpunit.inc'; ?>
--FILE--
<?php

require __DIR__ . '/command.inc';

// Debian's PHPUnit, for any PHP.
putenv('PHP_WITH_PHPUNIT=' . getenv('PHP') . ' -d include_path=/usr/share/php');

function phpunit(string $launcher): void
{
    $text = output("$launcher \$(command -v phpunit) --do-not-cache-result \$TESTS/BudgetTest.php");
    $wanted = '/^(\d\) |Our own|Tests:|\[status)|budget of|not loaded/';
    preg_match_all('/BudgetTest.php:\d+ .*(\$rows\[0\] = \S\w+\S)/', $text, $sources);
    echo implode("\n", array_unique(preg_grep($wanted, explode("\n", $text)))), "\n", implode("\n", $sources[1]), "\n\n";
}

phpunit('$PHP_WITH_PHPUNIT -d extension=$COWTRACE_EXTENSION');

phpunit('$PHP_WITH_PHPUNIT $COMMAND run -o report.json');
$own = array_filter(load('report.json')['sites'], fn (array $site): bool => str_ends_with($site['file'], 'BudgetTest.php') && $site['kind'] === 'write');
echo 'The enclosing trace has ', array_sum(array_column($own, 'count')), " of the 3 copies.\n\n";

echo output('$PHP_WITH_PHPUNIT $(command -v phpunit) --do-not-cache-result --filter Reading $TESTS/BudgetTest.php | grep -E "^(The|Tests:)"');
?>
--EXPECT--
1) BudgetTest::testWritingIsOverASmallBudget
20.1 KB copied, over the budget of 1.0 KB.
2) BudgetTest::testWritingIsACopy
Our own words.
1 copy made, over the budget of 0.
Tests: 5, Assertions: 5, Failures: 2.
[status 1]
$rows[0] = 'over'
$rows[0] = 'copy'

1) BudgetTest::testWritingIsOverASmallBudget
20.1 KB copied, over the budget of 1.0 KB.
2) BudgetTest::testWritingIsACopy
Our own words.
1 copy made, over the budget of 0.
Tests: 5, Assertions: 5, Failures: 2.
[status 1]
$rows[0] = 'over'
$rows[0] = 'copy'

The enclosing trace has 3 of the 3 copies.

There was 1 failure:
The cowtrace extension is not loaded. Enable it in php.ini, or start PHPUnit with "cowtrace run". PHPUnit does not pass "php -d" on to a separate process.
Tests: 1, Assertions: 1, Failures: 1.
