--TEST--
A property with hooks is never to be written to directly or appended to
--SKIPIF--
<?php if (PHP_VERSION_ID < 80400) {
    die("skip needs property hooks");
} ?>
--FILE--
<?php
require __DIR__ . '/advice.inc';

showAdvice('hooked_write_back');

// phpcs:disable PSR2.Classes.PropertyDeclaration -- phpcs does not know hooks
final class Log
{
    public string $text = '' { set => $value; }
}
$log = new Log();
$log->text = str_repeat('x', 5000);
explain('joined', function (int $n) use ($log): void {
    $log->text = $log->text . $n;
});
?>
--EXPECT--
hooked_write_back: getter-write-back
  change-by-method variable=$items origin=$cart->items, if accessors-only-store
joined: concat-reassign
  change-by-method variable=$log->text origin=$log->text, if accessors-only-store
