--TEST--
A trait's method is a different caller in each class that uses it
--FILE--
<?php
require __DIR__ . '/../copies.inc';

trait Copies
{
    public function run(): void
    {
        copyOnce();
    }
}

final class First
{
    use Copies;
}

final class Second
{
    use Copies;
}

cowtrace_start();
foreach ([new First(), new Second(), new First()] as $object) {
    $object->run();
}
showStacks(cowtrace_report());
?>
--EXPECTF--
2 from copyOnce:%d < First::run:8 < {main}:24
1 from copyOnce:%d < Second::run:8 < {main}:24
