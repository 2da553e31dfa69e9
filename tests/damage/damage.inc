<?php

// Damages random words of a small heap, has cowtrace go through all of it, and repairs them.

declare(strict_types=1);

namespace Damage;

require __DIR__ . '/../holders/holders.inc';
require __DIR__ . '/Memory.inc';
require __DIR__ . '/Survey.inc';

#[\AllowDynamicProperties]
final class Node
{
    public function __construct(public mixed $rows, public mixed $next = null, public mixed $rest = null)
    {
    }

    public function waiting(array $rows): \Generator
    {
        foreach ([$rows, $this] as $each) {
            yield from (fn () => yield [$each])();
        }
    }

    public function paused(array $rows): void
    {
        foreach ([$rows] as $each) {
            max($rows, array_map(fn () => \Fiber::suspend(), [$each]));
        }
    }
}

/** Every sort of value and container, each holding $rows. */
function world(array $rows): Node
{
    $text = str_repeat('k', 20);
    $bound = [$rows];
    $root = new Node($rows, new Node([$rows, [$text => [$rows], 'args' => [$rows], 'function' => $text]]));
    $root->next->next = $root;
    $root->{$text} = (object) [$text => $rows, 'bound' => &$bound, 'again' => &$bound];

    $queue = new \SplQueue();
    [$queue[], $queue[], $queue[]] = [$rows, [$rows], $root];
    $heap = new \SplPriorityQueue();
    $heap->insert([$rows], 1);
    [$storage, $weak] = [new \SplObjectStorage(), new \WeakMap()];
    $storage[$root] = $weak[$root] = [$rows];
    $generator = $root->waiting($rows);
    $generator->current();
    $fiber = new \Fiber($root->paused(...));
    $fiber->start($rows);
    $stream = fopen('php://temp', 'r+');
    fwrite($stream, $text);

    $root->rest = [
        $queue, $heap, $storage, $weak, $generator, $fiber, $stream, fn () => [$rows, $root],
        new \ArrayObject([$rows]), \SplFixedArray::fromArray([$rows, [$rows]]),
        new \IteratorIterator(new \ArrayIterator([$rows])),
    ];
    return $root;
}

/** @return list<int> where values were that have been freed, some of them in memory that is unmapped again */
function freedAddresses(Memory $memory): array
{
    $values = [range(1, 9), new Node(1), str_repeat('x', 40), str_repeat('x', 5000), str_repeat('x', 5 << 20)];
    return array_map($memory->addressOf(...), $values);
}

/** @param list<int> $addresses */
function wrongWord(int $word, int $at, array $addresses): int
{
    return match (mt_rand(0, 9)) {
        0 => mt_rand() << 33 ^ mt_rand() << 2 ^ mt_rand(),
        1 => [0, -1, 8, 0x7fffffff, 1 << 31, 1 << 32, PHP_INT_MAX - 7, PHP_INT_MIN][mt_rand(0, 7)],
        2, 3 => $word ^ 1 << mt_rand(0, 63),
        4 => $word ^ 8 * mt_rand(1, 15),
        5 => $word & ~0xffff | mt_rand(0, 3) << 8 | mt_rand(0, 15),
        6 => $at - 8 * mt_rand(0, 6),
        default => $addresses[mt_rand(0, count($addresses) - 1)],
    };
}

/** @return list<string> the holders of $rows, as found with all else that cowtrace can look at */
function look(array &$rows, Node &$handle): array
{
    $copy = $rows;
    cowtrace_measure(function () use (&$copy): void {
        $copy[] = 1;
    });
    cowtrace_inspect('handle');
    cowtrace_heap();
    $holders = cowtrace_inspect('rows')['holders'];
    return array_map(fn (array $holder): string => "$holder[count] $holder[name]", $holders);
}

/** With SHOW_SEEDS=1 in the environment, the last line before a crash names its seed. */
function run(int $firstSeed, int $rounds): void
{
    gc_disable();
    $memory = new Memory();
    hide($rows = range(1, 100));
    $world = world($rows);
    $survey = new Survey($memory);
    // The program goes on using this array, so its own words are left alone.
    $survey->starts[$memory->addressOf($rows)] = $memory->addressOf($rows);
    $survey->add($world);
    $handle = new Node($world);
    unset($world);
    $sorts = array_values($survey->words);
    $whole = look($rows, $handle);

    $addresses = [...$survey->starts, ...array_merge(...array_fill(0, 8, freedAddresses($memory)))];
    $changed = 0;
    for ($seed = $firstSeed; $seed < $firstSeed + $rounds; $seed++) {
        mt_srand($seed);
        $saved = [];
        for ($left = [1, 3, 10, 40][$seed % 4]; $left > 0; $left--) {
            $words = $sorts[mt_rand(0, count($sorts) - 1)];
            $at = $words[mt_rand(0, count($words) - 1)];
            $saved[$at] ??= $memory->read($at);
            $memory->write($at, wrongWord($saved[$at], $at, $addresses));
        }
        getenv('SHOW_SEEDS') && print "seed $seed\n";
        $changed += (int) (look($rows, $handle) !== $whole);
        foreach ($saved as $at => $word) {
            $memory->write($at, $word);
        }
    }
    echo count($sorts), " sorts of structure\n";
    echo $changed > $rounds / 5 ? 'the damage was met' : "the damage was met only $changed times", "\n";
    echo look($rows, $handle) === $whole ? 'all is found again' : 'something is lost', "\n";
    // LeakSanitizer would report the cycles.
    $handle->rows->next = $handle->rows->rest = null;
}
