<?php

// What the tests of single copies share. Most give a table with one piece of code on each line.

declare(strict_types=1);

final class Box
{
    public static $any;
    public static array $typedStatic = [];
    public $value;
    public array $typed = [];
    public string $text = '';
}

/** Keeps its properties and elements behind getters. */
final class Magic implements ArrayAccess
{
    public function __construct(private mixed $kept)
    {
    }

    public function __get(string $name): mixed
    {
        return $this->kept;
    }

    public function __set(string $name, mixed $value): void
    {
        $this->kept = $value;
    }

    public function offsetGet(mixed $offset): mixed
    {
        return $this->kept;
    }

    public function offsetSet(mixed $offset, mixed $value): void
    {
        $this->kept = $value;
    }

    public function offsetExists(mixed $offset): bool
    {
        return true;
    }

    public function offsetUnset(mixed $offset): void
    {
    }
}

function byValue(mixed ...$values): void
{
}

function byReference(mixed &...$values): void
{
}

/** Makes one copy, on the line of the write. */
function copyOnce(int $elements = 100): void
{
    $list = range(1, $elements);
    $copy = $list;
    $copy[0] = 0;
}

/**
 * Traces a piece of code, in a function that has these variables, none of them shared: $list and
 * $map (100 elements), $text (2,000 characters), $word (5) and $box. What stands before a ` | `
 * runs before the trace.
 *
 * @return array the report, with `allocated` added: the growth of memory_get_usage()
 */
function traceCode(string $code): array
{
    [$before, $traced] = str_contains($code, ' | ') ? explode(' | ', $code) : ['', $code];
    $run = eval('return static function (): int {
        $list = range(1, 100);
        $map = array_flip(array_map(static fn (int $n): string => "key$n", $list));
        $text = str_repeat("a", 2000);
        $word = str_repeat("a", 5);
        $box = new Box();
        ' . $before . '
        cowtrace_reset();
        cowtrace_start();
        $usage = memory_get_usage();
        ' . $traced . '
        $usage = memory_get_usage() - $usage;
        cowtrace_stop();
        return $usage;
    };');

    return ['allocated' => $run()] + cowtrace_report();
}

/** Prints each line of code, and what $describe makes of its report. */
function showTable(string $lines, callable $describe): void
{
    $table = explode("\n", $lines);
    $width = max(array_map(strlen(...), $table));
    foreach ($table as $code) {
        echo str_pad($code, $width + 2), $describe(traceCode($code)), "\n";
    }
}

/** Prints type, kind and via of what each line of code copies. */
function showCopies(string $lines): void
{
    showTable($lines, static function (array $report): string {
        $sites = [];
        foreach ($report['sites'] as $site) {
            $sites[] = "$site[type] $site[kind] $site[via]" . ($site['count'] > 1 ? " x$site[count]" : '');
        }
        sort($sites);

        return implode(', ', $sites) ?: 'none';
    });
}

/** Holds the bytes reported for each line of code against the memory that it took. */
function compareBytes(string $lines): void
{
    showTable($lines, static function (array $report): string {
        [$reported, $allocated] = [$report['totals']['bytes'], $report['allocated']];
        // The allocator keeps an entry for each block that is larger than its 2 MB chunks.
        $allocated -= $allocated > 2 << 20 ? (PHP_VERSION_ID < 80600 ? 24 : 32) : 0;

        return $reported === $allocated && $allocated > 0 ? 'exact' : "$reported instead of $allocated";
    });
}

/** Prints the columns of each loop that are not zero or false. */
function showLoops(string $lines): void
{
    showTable($lines, static function (array $report): string {
        $counts = static fn (array $loop): string
            => http_build_query(array_filter(array_diff_key($loop, array_flip(['file', 'line', 'function']))), '', ' ');

        return implode('; ', array_map($counts, $report['loops'])) ?: 'not listed';
    });
}

/** Prints some keys of a map on one line. */
function showKeys(array $map, string ...$keys): void
{
    $show = static fn (string $key): string => "$key=" . json_encode($map[$key], JSON_UNESCAPED_SLASHES);
    echo implode(' ', array_map($show, $keys)), "\n";
}

/** Prints a site's stacks, innermost frame first. */
function showStacks(array $report, int $site = 0): void
{
    foreach ($report['sites'][$site]['stacks'] as $stack) {
        $names = [];
        foreach ($stack['frames'] as $index) {
            ['function' => $function, 'line' => $line] = $report['frames'][$index];
            $names[] = $line === null ? $function : "$function:$line";
        }
        echo "$stack[count] from ", implode(' < ', $names), "\n";
    }
}

/** Prints what $work throws. */
function showError(callable $work): void
{
    try {
        $work();
        echo "nothing thrown\n";
    } catch (Throwable $thrown) {
        echo $thrown::class, ': ', $thrown->getMessage(), "\n";
    }
}

function copiesSoFar(): int
{
    return cowtrace_report()['totals']['copies'];
}
