--TEST--
A test that PHPUnit runs in a process of its own is in the report
--SKIPIF--
<?php require __DIR__ . '/needs_phpunit.inc'; ?>
--FILE--
<?php

require __DIR__ . '/processes.inc';

script('ApartTest.php', <<<'PHP'
    final class ApartTest extends PHPUnit\Framework\TestCase
    {
        /** @runInSeparateProcess */
        public function testCopies(): void
        {
            $a = $b = range(1, 1000);
            $b[] = 1;
            $this->assertNotSame($a, $b);
        }
    }
    PHP);
// Debian's PHPUnit has deprecations on a newer PHP, and takes a child's for a failure.
$php = 'php -d include_path=/usr/share/php -d error_reporting=E_ERROR';
echo output("cowtrace run -o report.json $php \$(command -v phpunit) --do-not-cache-result ApartTest.php 2>&1 | grep OK");
$report = load('report.json');
$own = array_filter($report['sites'], fn (array $site): bool => str_ends_with($site['file'] ?? '', 'ApartTest.php'));
echo json_encode([array_column($report['processes'], 'parent'), array_column($own, 'count', 'line')]), "\n";
?>
--EXPECT--
OK (1 test, 1 assertion)
[[null,0],{"8":1}]
