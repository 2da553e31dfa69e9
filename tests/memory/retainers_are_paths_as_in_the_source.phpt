--TEST--
Retainers are paths as in the source, and shared values have a row of their own
--FILE--
<?php
require __DIR__ . '/memory.inc';

final class Events
{
    public static array $listeners = [];
}

final class Request
{
    public ?string $left = null;
    public ?string $right = null;

    public function __construct(public ?string $payload = null)
    {
    }

    public function listen(): void
    {
        Events::$listeners[] = fn () => $this;
    }
}

function cache(): void
{
    static $cache = [];
    $cache['secret'] = blob(1 << 20);
}

function suspended(): Generator
{
    $buffer = blob(1 << 20);
    yield;
}

(new Request(blob(1 << 20)))->listen();
(new Request(blob(1 << 20)))->listen();
cache();
($generator = suspended())->current();
$both = new Request();
$both->left = $both->right = blob(3 << 20);
$first = [blob(4 << 20)];
$second = [[$first[0]]];
$settings = new stdClass();
$settings->theme = blob(1 << 20);
printRetainers(cowtrace_heap());
?>
--EXPECT--
$both: 3, global
  $both->left: 3, property, shared
$first[...]: 4, element, shared
$generator: 1, global
  $generator (its $buffer): 1, generator
$settings: 1, global
  $settings->theme: 1, property
Events::$listeners: 2, static
  Events::$listeners[...]: 2, element
    Events::$listeners[...] (its $this): 2, closure
      Events::$listeners[...] (its $this)->payload: 2, property
static $cache: 1, static in cache
  static $cache[...]: 1, element in cache
