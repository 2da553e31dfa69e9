<?php

declare(strict_types=1);

namespace Cowtrace\Testing;

use Cowtrace\Console\Palette;
use Cowtrace\Console\Printable;
use Cowtrace\Console\Quantity;
use Cowtrace\Format\MemoryChanges;
use Cowtrace\Report\Retainers;

/** Finds out whether work that has run once retains more when it runs again. */
final class Leak
{
    private const CALLS = 10;
    private const LISTED = 10;
    private const FIRST_PICTURE = [['kind' => 'variable', 'text' => '$first']];

    /** Says what was retained and by whom, or returns null if nothing was. */
    public static function of(callable $work): ?string
    {
        if (!extension_loaded('cowtrace')) {
            return Outcome::NOT_LOADED;
        }
        // @phpstan-ignore identical.alwaysFalse (it is 0 with USE_ZEND_ALLOC=0)
        if (memory_get_usage() === 0) {
            return 'PHP does not count its memory with USE_ZEND_ALLOC=0, so a leak cannot be seen.';
        }
        self::call($work, 1);
        $first = cowtrace_untraced([self::class, 'picture']);
        $usage = memory_get_usage();
        self::call($work, self::CALLS);
        $bytes = memory_get_usage() - $usage;
        $second = cowtrace_untraced([self::class, 'picture']);
        return cowtrace_untraced([self::class, 'judge'], $first, $second, $bytes);
    }

    private static function call(callable $work, int $times): void
    {
        for ($call = 0; $call < $times; $call++) {
            $work();
            cowtrace_untraced('gc_collect_cycles');
        }
    }

    /** As one string, the first picture takes just one row of the second. */
    private static function picture(): string
    {
        return serialize(cowtrace_heap(Framework::NAMESPACES)['retainers']);
    }

    private static function judge(string $first, string $second, int $bytes): ?string
    {
        [$before, $keptBefore] = Framework::takeOut(unserialize($first));
        [$after, $keptAfter] = Framework::takeOut(unserialize($second));
        $bytes -= max(0, $keptAfter - $keptBefore);
        // PHP's own tables, such as that of resources, can grow by a step with nothing kept in them.
        $bytes -= self::engineBytes($after) - self::engineBytes($before);
        foreach ($after as $index => $retainer) {
            if ($retainer['function'] === self::class . '::of' && $retainer['parts'] === self::FIRST_PICTURE) {
                $after[$index]['bytes'] = 0;
            }
        }
        $opening = self::CALLS . ' further calls';
        if ($bytes > 0) {
            $retainers = (new MemoryChanges(self::LISTED, new Palette()))->retainers($before, $after, 1);
            return "$opening retained " . Quantity::size($bytes) . " more.\n$retainers";
        }
        // An array takes more memory only each time that it has doubled.
        foreach (Retainers::grown($before, $after, 0) as $retainer) {
            $added = $retainer['elements'] - ($retainer['before']['elements'] ?? $retainer['elements']);
            if ($added >= self::CALLS) {
                $name = Printable::line($retainer['name']);
                return "$opening added " . Quantity::of($added, 'element') . " to $name.\n";
            }
        }
        return null;
    }

    /** @param list<array<string, mixed>> $retainers */
    private static function engineBytes(array $retainers): int
    {
        $bytes = 0;
        foreach ($retainers as $retainer) {
            $bytes += in_array($retainer['role'], ['stack', 'tables'], true) ? $retainer['bytes'] : 0;
        }
        return $bytes;
    }
}
