--TEST--
Deep recursion through __call, __callStatic, __invoke, constructors and closures stays off the C stack
--INI--
memory_limit=512M
--FILE--
<?php
final class Deep
{
    public function __construct(int $depth = 0)
    {
        $depth && new self($depth - 1);
    }

    public function __call(string $name, array $arguments): int
    {
        return $arguments[0] ? $this->$name($arguments[0] - 1) + 1 : 0;
    }

    public static function __callStatic(string $name, array $arguments): int
    {
        return $arguments[0] ? self::$name($arguments[0] - 1) + 1 : 0;
    }

    public function __invoke(int $depth): int
    {
        return $depth ? $this($depth - 1) + 1 : 0;
    }
}

$closure = function (int $depth) use (&$closure): int {
    return $depth ? call_user_func($closure, $depth - 1) + 1 : 0;
};

cowtrace_start();
(new Fiber(function () use ($closure): void {
    $deep = new Deep(100000);
    echo $deep->down(100000), ' ', Deep::down(100000), ' ', $deep(100000), ' ', $closure(100000), "\n";
}))->start();
$closure = null;
?>
--EXPECT--
100000 100000 100000 100000
