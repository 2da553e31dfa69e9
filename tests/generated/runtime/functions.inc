<?php

/** What generated programs call. In a file of its own, the optimizer cannot fold any of it into them. */

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

function list_of(int $count): array
{
    return range(1, $count);
}

function map_of(int $count): array
{
    for ($index = 0; $index < $count; $index++) {
        $map["k$index"] = $index;
    }

    return $map;
}

/** A list whose first element is gone. */
function holed(int $count): array
{
    $list = range(0, $count);
    unset($list[0]);

    return $list;
}

/** A map with room for $count elements and only one left. */
function drained(int $count): array
{
    $map = map_of($count);
    $map[1] = 1;
    for ($index = 0; $index < $count; $index++) {
        unset($map["k$index"]);
    }

    return $map;
}

function text(int $length): string
{
    return str_repeat('m', $length);
}

function same(mixed $value): mixed
{
    return $value;
}

function arguments(mixed ...$values): array
{
    return $values;
}

function changed(array $rows): array
{
    $rows[0] = 9;

    return $rows;
}

function overwrite(mixed &$value): void
{
    $value = 8;
}

function overwrite_all(mixed &...$values): void
{
    foreach ($values as &$value) {
        $value = 6;
    }
}

function append(mixed &$rows): void
{
    $rows[] = 4;
}

function &first(array &$rows): mixed
{
    return $rows[0];
}

function &lend(array &$rows): \Generator
{
    foreach ($rows as &$value) {
        yield $value;
    }
}

function each_of(array $rows): \Generator
{
    yield from $rows;
}

function capturing(mixed $captured): \Closure
{
    return fn (): mixed => $captured;
}

function paused_generator(mixed $value): \Generator
{
    $generator = (function (mixed $held): \Generator {
        try {
            yield;
        } finally {
            echo 'generator dropped its ', gettype($held), "\n";
        }
    })($value);
    $generator->current();

    return $generator;
}

function paused_fiber(mixed $value): \Fiber
{
    // Fiber::start() would keep its arguments, so the fiber is handed the value in a box that it empties.
    $box = new Box();
    $box->plain = $value;
    $fiber = new \Fiber(function () use ($box): void {
        $held = $box->plain;
        $box->plain = null;
        \Fiber::suspend();
        same($held);
    });
    $fiber->start();

    return $fiber;
}

function lazy_ghost(array $rows, string $word): Box
{
    return (new \ReflectionClass(Box::class))->newLazyGhost(fn (Box $box) => $box->__construct($rows, $word));
}

function lazy_proxy(array $rows, string $word): Box
{
    return (new \ReflectionClass(Box::class))->newLazyProxy(fn () => new Box($rows, $word));
}

/** An object whose initializer holds the value, and never runs. */
function lazy_holding(mixed $value): Box
{
    return (new \ReflectionClass(Box::class))->newLazyGhost(fn () => $value);
}

function exception_with(mixed $value): \Exception
{
    return new \Exception();
}

function backtrace_with(mixed $value): array
{
    return debug_backtrace(limit: 1);
}

function fail(mixed ...$values): never
{
    throw new \RuntimeException('failed');
}

function attempt(\Closure $work): void
{
    try {
        $work();
    } catch (\Throwable $error) {
        caught($error);
    }
}

function caught(\Throwable $error): void
{
    echo $error::class, ": {$error->getMessage()} on line {$error->getLine()}, below";
    echo ' ', implode(', ', array_column($error->getTrace(), 'function')), "\n";
}

/** Has the error handler call $action at the next warning. */
function on_error(?\Closure $action): void
{
    Runner::$onError = $action;
}

/** Ends a loop after a few rounds, and every loop once the program has run many: some would never end. */
function enough(): bool
{
    return ++Runner::$rounds % 4 === 0 || Runner::$rounds > 40;
}

/** debug_zval_dump(), with runs of a letter cut short. */
function dump(mixed ...$values): void
{
    ob_start();
    debug_zval_dump(...$values);
    echo preg_replace_callback('/m{20,}+/', fn (array $run): string => 'm*' . strlen($run[0]), ob_get_clean());
}

/** Notes by how much memory_get_usage() grew across the write on $line. */
function allocated(int $line, int $bytes): void
{
    Runner::$allocated[$line] = (Runner::$allocated[$line] ?? 0) + $bytes;
}

/** Prints the collector's state and notes the memory in use, neither of which a look at the heap may change. */
function look(): void
{
    Runner::pictureHeap();
    Runner::noteUsage();
    ['runs' => $runs, 'collected' => $collected, 'roots' => $roots] = gc_status();
    echo "collector: $runs runs, $collected collected, $roots roots\n";
}
