<?php

// Each function here makes the engine run PHP code halfway through freeing or changing something.
// $last() makes a value that runs search() when it is freed. freed() is freed just before it.

namespace Interruptions;

use Closure;
use Exception;
use Fiber;
use Generator;
use SplFixedArray;
use stdClass;

require_once __DIR__ . '/../holders/holders.inc';

/** With a hidden holder, the scan goes through everything that it may. */
function search(): void
{
    hide($kept = $rows = range(1, 1000));
    $names = array_column(cowtrace_inspect('rows')['holders'], 'name');
    Searcher::$results[] = $names === ['$kept', 'something that the scan cannot see'];
}

/** Reuses small blocks that were just freed, so that a stale read would fault under any allocator, and then copies. */
function copyAfterReuse(): void
{
    for ($i = 0; $i < 60; $i++) {
        $filler[] = str_repeat("\x41", 8 * ($i % 12) + 7);
    }
    $box = [[range(1, 1000)]];
    hide($rows = $box[0][0]);
    showHolders(function () use (&$rows): void {
        $rows[] = 1;
    });
}

/** Calls $closing when its stream is closed. */
final class Closing
{
    public static Closure $closing;
    public mixed $context = null;

    /** @return resource */
    public static function open(Closure $closing)
    {
        self::$closing = $closing;
        in_array('closing', stream_get_wrappers(), true) || stream_wrapper_register('closing', self::class);
        return fopen('closing://', 'r');
    }

    public function __call(string $name, array $arguments): bool
    {
        $name === 'stream_close' && (self::$closing)();
        return true;
    }
}

final class Searcher
{
    public static array $results = [];
    public static mixed $shared = null;
    public mixed $context = null;

    public function __destruct()
    {
        search();
    }

    public function __toString(): string
    {
        search();
        return 'text';
    }

    public function __call(string $name, array $arguments): void
    {
    }
}

final class Stream
{
    public mixed $context = null;

    public function __call(string $name, array $arguments): bool
    {
        $name === 'stream_close' && search();
        return true;
    }
}

function freed(): array
{
    return [[range(1, 9)], (object) ['a' => range(1, 9)]];
}

function fail(): never
{
    throw new Exception();
}

function take(mixed ...$arguments): void
{
}

function searchFinally(Closure $pause): Generator
{
    try {
        yield $pause();
    } finally {
        search();
    }
}

/** @return list<Closure> */
function lastValues(): array
{
    stream_wrapper_register('own', Stream::class);
    return [
        fn () => new Searcher(),
        fn () => [freed(), [freed(), new Searcher()]],
        fn () => (object) ['a' => freed(), 'b' => new Searcher()],
        fn () => fopen('own://', 'r'),
        function () {
            $generator = searchFinally(fn () => null);
            $generator->current();
            return $generator;
        },
    ];
}

function variables(Closure $last): void
{
    $a = [freed(), $last()];
    $a = [freed(), $last()];
    $a = &$unset;
    $name = 'made at run time';
    $$name = [freed(), $last()];
    extract([$name => 1, 'a' => 1]);
    $first = freed();
    $second = $last();
}

function propertiesAndElements(Closure $last): void
{
    $object = new stdClass();
    $object->a = [freed(), $last()];
    $object->a = [freed(), $last()];
    unset($object->a);
    Searcher::$shared = [freed(), $last()];
    Searcher::$shared = null;
    $key = 'twice';
    $list = [$key => [freed(), $last()], $key => [freed(), $last()]];
    unset($list[$key]);
}

function arguments(Closure $last): void
{
    (fn () => null)(freed(), $last());
    take(freed(), a: freed(), b: $last());
    (new Searcher())->missing(freed(), $last());
    try {
        take(freed(), $last(), take(freed(), $last(), fail()));
    } catch (Exception) {
    }
}

function loopsLeftByAnException(Closure $last): void
{
    try {
        foreach ([1, freed()] as $outer) {
            foreach ([1, $last()] as $inner) {
                fail();
            }
        }
    } catch (Exception) {
    }
}

function loopsLeftThroughFinally(Closure $last): void
{
    try {
        foreach ([1, freed()] as $outer) {
            foreach ([1, $last()] as $inner) {
                try {
                    fail();
                } finally {
                    $done = true;
                }
            }
        }
    } catch (Exception) {
    }
}

function loopsLeftByReturn(Closure $last): array
{
    foreach ([1, $last()] as $outer) {
        foreach ([1, freed()] as $inner) {
            return freed();
        }
    }
}

function generatorThatEnds(Closure $last): void
{
    $generate = function () use ($last): Generator {
        $first = freed();
        $second = $last();
        yield freed() => $last();
        yield from [freed(), $last()];
    };
    iterator_count($generate(freed(), $last()));
    try {
        $generate(freed(), $last())->throw(new Exception());
    } catch (Exception) {
    }
}

function generatorThatIsDropped(Closure $last): void
{
    (function () use ($last): Generator {
        foreach ([1, freed()] as $outer) {
            foreach ([1, $last()] as $inner) {
                try {
                    take(freed(), $last(), yield);
                } finally {
                    $done = true;
                }
            }
        }
    })()->current();
}

function fiberThatIsDropped(Closure $last): void
{
    (new Fiber(function () use ($last): void {
        foreach ([1, freed()] as $outer) {
            foreach ([1, $last()] as $inner) {
                take(freed(), $last(), Fiber::suspend());
            }
        }
    }))->start(freed(), $last());
}

function cycles(Closure $last): void
{
    $list = [freed(), $last()];
    $list[] = &$list;
    unset($list);
    gc_collect_cycles();
}

function builtIns(Closure $last): void
{
    $list = [freed(), $last(), new Searcher(), new Searcher()];
    array_splice($list, 0, 2);
    sort($list, SORT_STRING);
    $list = [freed(), $last()];
    preg_match('/a/', 'a', $list);
    $fixed = SplFixedArray::fromArray([1, freed(), $last()]);
    $fixed->setSize(1);
}
