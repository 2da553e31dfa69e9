--TEST--
Callbacks of a timed built-in may suspend, throw, stop the trace and make generators
--FILE--
<?php
final class Owner
{
    public function __destruct()
    {
        echo "destroyed\n";
    }

    public function items(): Generator
    {
        yield 'item';
    }
}

$list = range(1, 100);
cowtrace_start();

$fiber = new Fiber(fn () => count(array_map('Fiber::suspend', $list)));
for ($fiber->start(), $items = (new Owner())->items(); !$fiber->isTerminated(); $fiber->resume()) {
    array_map(fn () => $items->current(), $list);
}
echo $fiber->getReturn(), ' ', $items->current(), "\n";
unset($items);

try {
    array_map(fn ($n) => $n < 50 ? $n : throw new Exception('thrown'), $list);
} catch (Exception $exception) {
    echo $exception->getMessage(), "\n";
}
echo count(array_map(fn ($n) => $n % 2 ? cowtrace_stop() : [cowtrace_reset(), cowtrace_start()], $list)), "\n";
echo implode(' ', cowtrace_report()['coverage']['note_codes']) ?: 'no note', "\n";
?>
--EXPECT--
100 item
destroyed
thrown
100
no note
