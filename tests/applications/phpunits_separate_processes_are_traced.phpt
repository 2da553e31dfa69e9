--TEST--
A test that PHPUnit runs in a process of its own is in the report
--FILE--
<?php

require __DIR__ . '/../command/command.inc';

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
echo output("\$PHP \$COMMAND run -o report.json phpunit --do-not-cache-result ApartTest.php 2>&1 | grep OK");
$report = load('report.json');
$own = array_filter($report['sites'], fn (array $site): bool => str_ends_with($site['file'] ?? '', 'ApartTest.php'));
echo json_encode([array_column($report['processes'], 'parent'), array_column($own, 'count', 'line')]), "\n";
?>
--EXPECT--
OK (1 test, 1 assertion)
[[null,0],{"8":1}]
