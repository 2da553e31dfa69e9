--TEST--
A shared string is copied behind a lazy proxy and in a ghost
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80400) {
    die('skip this PHP has no lazy objects');
}
?>
--FILE--
<?php
require __DIR__ . '/language.inc';

final class Log
{
    public string $text = '';

    public function fill(): self
    {
        $this->text = str_repeat('x', 5000);

        return $this;
    }

    public function add(): void
    {
        $before = $this->text;
        $this->text .= 'y';
    }
}

$class = new ReflectionClass(Log::class);
$objects = [
    'proxy' => $class->newLazyProxy(fn () => (new Log())->fill()),
    'ghost' => $class->newLazyGhost(function (Log $log): void {
        $log->fill();
    }),
];
foreach ($objects as $title => $log) {
    showCopies($title, function () use ($log): void {
        for ($i = 0; $i < 10; $i++) {
            $log->add();
            $log->text .= 'unshared';
        }
    });
}
?>
--EXPECT--
proxy: 10
ghost: 10
