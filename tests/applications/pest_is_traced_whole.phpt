--TEST--
pest --parallel gives one report with its workers, and its output is unchanged
--FILE--
<?php

require __DIR__ . '/tools.inc';

install('pestphp/pest:3.8.7');
file_put_contents('phpunit.xml', '<phpunit><testsuite name="all"><directory>tests</directory></testsuite></phpunit>');
foreach (['A', 'B', 'C'] as $name) {
    script("tests/{$name}Test.php", 'test("sorts", function () { $a = $b = range(9, 1); sort($b); expect($b[0])->toBe(1); });');
}
compare('vendor/bin/pest --parallel --processes=2');
?>
--EXPECT--
the same output
workers are in the report
over 80% traced
