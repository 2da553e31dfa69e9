--TEST--
Code that other modules run after cowtrace has shut down can still use it
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

final class Late
{
    public mixed $context;

    // phpcs:disable PSR1.Methods.CamelCapsMethodName -- PHP chooses these names
    public function stream_open(): bool
    {
        return true;
    }

    public function stream_close(): void
    {
        cowtrace_start();
        copyTimes(2);
        fwrite(fopen('php://stdout', 'w'), copiesIn(cowtrace_report()) . " copies\n");
    }
}

stream_wrapper_register('late', Late::class);
$stream = fopen('late://', 'r');
cowtrace_start();
copyTimes(1);
?>
--EXPECT--
3 copies
