--TEST--
A write that private(set) or protected(set) denies is not counted
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80400) {
    die('skip this PHP has no asymmetric visibility');
}
?>
--FILE--
<?php
require __DIR__ . '/language.inc';

eval(<<<'CODE'
    class Log
    {
        public private(set) string $private = 'a literal';
        public protected(set) string $protected = 'a literal';

        public function own(): void { $this->private .= '!'; }
    }
    final class Child extends Log
    {
        public function toPrivate(): void { $this->private .= '!'; }
        public function toProtected(): void { $this->protected .= '!'; }
    }
    CODE);

$log = new Log();
showCopies('private from outside', fn () => $log->private .= '!');
showCopies('protected from outside', fn () => $log->protected .= '!');
showCopies('private from a child', (new Child())->toPrivate(...));
showCopies('protected from a child', (new Child())->toProtected(...));
showCopies('private from its class', (new Log())->own(...));
?>
--EXPECT--
denied, private from outside: 0
denied, protected from outside: 0
denied, private from a child: 0
protected from a child: 1
private from its class: 1
