<?php

// The causes in other shapes than their examples have, and code that only looks like them.

declare(strict_types=1);

namespace App;

final class Store
{
    /** @var array<mixed> */
    public static array $cache;

    /** @param array<mixed> $items */
    public function __construct(public array $items = [], public string $log = '')
    {
    }

    /** @return array<mixed> */
    public function all(): array
    {
        return $this->items;
    }

    public static function plus(array $list, int $n): array
    {
        $list[] = $n;
        return $list;
    }
}

final class Magic
{
    public function __construct(private array $data)
    {
    }

    public function __get(string $name): array
    {
        return $this->data[$name];
    }

    public function __set(string $name, array $value): void
    {
        $this->data[$name] = $value;
    }
}

/** A fresh list, of a size that the optimizer cannot work out. */
function rows(): array
{
    return range(1, 200 + mt_rand(0, 0));
}

/** @return iterable<string, callable(int): mixed> programs by the cause they must get; each runs 30 times */
function variants(): iterable
{
    Store::$cache = rows();
    $store = new Store(['a' => rows(), 'b' => rows()], str_repeat('x', 50_000));
    $magic = new Magic(['tags' => rows()]);

    yield 'property-write-back' => function (int $n): void {
        $cache = Store::$cache;
        $cache[] = $n;
        Store::$cache = $cache;
    };
    yield 'property-write-back' => function (int $n, string $key = 'a') use ($store): void {
        $group = $store->items[$key] ?? [];
        $group[] = $n;
        $store->items[$key] = $group;
    };
    yield 'property-write-back' => function (int $n) use ($store): void {
        $group = isset($store->items['b']) ? $store->items['b'] : [];
        $group[] = $n;
        $store->items['b'] = $group;
    };
    yield 'property-write-back' => function (int $n) use ($store): void {
        $log = $store->log;
        $log .= $n;
        $store->log = $log;
    };
    yield 'getter-write-back' => function (int $n) use ($magic): void {
        $tags = $magic->tags;
        $tags[] = $n;
        $magic->tags = $tags;
    };
    yield 'pass-modify-return' => function (int $n) use ($store): void {
        $store->items['a'] = Store::plus($store->items['a'], $n);
    };
    yield 'pass-modify-return' => function (int $n): void {
        Store::$cache = Store::plus(Store::$cache, $n);
    };
    yield 'argument-write' => fn (int $n): array => Store::plus(Store::$cache, $n);
    yield 'changed-copy' => function (int $n) use ($store): array {
        $items = $store->all();
        $items[] = $n;
        return $items;
    };
    yield 'changed-copy' => function (int $n): array {
        $old = rows();
        $new = $old;
        $new[] = $n;
        return [$old, $new];
    };
    yield 'kept-snapshot' => function (int $n): array {
        $list = Store::$cache;
        for ($i = 0; $i < 10; $i++) {
            $previous = $list;
            $list[$i] = $n;
        }
        return [$previous, $list];
    };
    yield 'kept-snapshot' => function (int $n): Store {
        $list = rows();
        $kept = new Store($list);
        $list[] = $n;
        return new Store([$kept, $list]);
    };
    yield 'template-rows' => function (int $n): array {
        $grid = array_fill(0, 30, rows());
        $grid[$n][0] = 0;
        return $grid;
    };
    yield 'template-rows' => function (int $n): Store {
        $board = new Store(array_fill(0, 30, rows()));
        $board->items[$n][0] = 0;
        return $board;
    };
    yield 'loop-value-write' => function () use ($store): int {
        $sum = 0;
        foreach ([$store->items] as ['a' => $list]) {
            $list[] = 1;
            $sum += array_sum($list);
        }
        return $sum;
    };
    yield 'first-write-to-literal' => function (int $n): Store {
        $defaults = ['a' => 1, 'b' => 2];
        return new Store(Store::plus($defaults, $n));
    };
    yield 'closure-capture' => function (int $n) use ($store): void {
        $list = rows();
        $store->items['hook'] = fn (): array => $list;
        $list[] = $n;
        Store::$cache = $list;
    };
    yield 'merge-in-loop' => function (int $n): void {
        Store::$cache = [...Store::$cache, $n];
    };
    yield 'merge-in-loop' => function (int $n) use ($store): void {
        $store->items['a'] = [$n, ...$store->items['a']];
    };
    yield 'merge-in-loop' => fn (): array => array_reduce(rows(), fn ($all, $n) => array_merge($all, [$n]), []);
    yield 'rebuild' => function (int $n): array {
        $steps = [$n - 1 => rows()];
        $steps[$n + 1] = array_merge($steps[$n - 1], [$n]);
        return $steps;
    };
    yield 'array-union' => fn (int $n): array => rows() + [1000 => $n];
    yield 'new-union' => fn (int $n): array => Store::$cache + [1000 => $n];
    yield 'keys-copy' => fn (int $n): bool => in_array($n, array_keys(Store::$cache));
    yield 'keys-copy' => function (): int {
        $sum = 0;
        $keys = array_keys(Store::$cache);
        for ($i = 0; $i < count($keys); $i++) {
            $sum += Store::$cache[$keys[$i]];
        }
        return $sum;
    };
    yield 'rebuild' => fn (): string => implode(',', array_keys(Store::$cache));
    yield 'rebuild' => function (): void {
        foreach (array_keys(Store::$cache) as $key) {
            Store::$cache[$key]++;
        }
    };
    yield 'concat-reassign' => function (int $n) use ($store): void {
        $store->log = $store->log . $n . "\n";
    };
    yield 'substr-consume' => function () use ($store): void {
        $store->log = substr($store->log, 10);
    };
    yield 'rebuild' => function () use ($store): void {
        $store->log = substr($store->log, 0, -1);
    };
}

/** @return iterable<string, array<string, mixed>> the largest site of each variant, by the cause it must get */
function diagnoses(): iterable
{
    foreach (variants() as $cause => $program) {
        yield $cause => cowtrace_measure(function () use ($program): void {
            for ($n = 0; $n < 30; $n++) {
                $program($n);
            }
        })['sites'][0];
    }
}
