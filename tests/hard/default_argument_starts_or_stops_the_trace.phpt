--TEST--
A generator keeps $this, and frees it, when its default argument starts or stops the trace
--FILE--
<?php
final class Toggle
{
    public function __construct()
    {
        cowtrace_running() ? cowtrace_stop() : cowtrace_start();
    }
}

final class Owner
{
    public function __destruct()
    {
        echo "destroyed\n";
    }

    public function items(Toggle $toggle = new Toggle()): Generator
    {
        yield cowtrace_running() ? 'started' : 'stopped';
    }
}

for ($i = 0; $i < 4; $i++) {
    $items = (new Owner())->items();
    echo $items->current(), "\n";
    unset($items);
}
?>
--EXPECT--
started
destroyed
stopped
destroyed
started
destroyed
stopped
destroyed
