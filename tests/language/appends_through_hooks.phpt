--TEST--
Each .= through a hook copies, and one on the backing value inside a hook does not
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80400) {
    die('skip this PHP has no property hooks');
}
?>
--FILE--
<?php
require __DIR__ . '/language.inc';

eval(<<<'CODE'
    final class Log
    {
        public string $set = '' { set => $value; }
        public string $get = '' { get => $this->get; }
        public string $both = '' { get => $this->both; set => $value; }
        public string $inside = '' { set { $this->inside .= $value; } }
        public array $map = [] { set => $value; }
    }
    CODE);

$log = new Log();
foreach (['set', 'get', 'both'] as $name) {
    $log->$name = str_repeat('x', 5000);
    showCopies($name, function () use ($log, $name): void {
        for ($i = 0; $i < 20; $i++) {
            $log->$name .= 'y';
        }
    });
}
$log->inside = str_repeat('x', 5000);
showCopies('inside', function () use ($log): void {
    for ($i = 0; $i < 20; $i++) {
        $log->inside = 'y';
    }
});
$log->map = range(1, 100);
showCopies('union', function () use ($log): void {
    for ($i = 0; $i < 20; $i++) {
        $log->map += ['key' => $i];
    }
});
?>
--EXPECT--
set: 20
get: 20
both: 20
inside: 0
union: 20
