--TEST--
Recursion through built-ins and __toString() goes within 7% as deep as it does untraced
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

// It prints each depth until the C stack is used up.
$program = <<<'PHP'
    class Nested
    {
        public function __toString() { return descend(); }
    }
    function descend()
    {
        echo '.';
        [$list, $text] = [array_pad([], 100, 0), str_repeat('x', 2000)];
        return match ($GLOBALS['argv'][1]) {
            'array_map' => array_map(fn () => descend(), $list),
            'implode' => implode(',', [new Nested()]),
            'concat' => $text . new Nested(),
        };
    }
    $argv[2] === 'fiber' ? (new Fiber('descend'))->start() : descend();
    PHP;
$folder = scratchFolder();
$depth = fn (array $settings, string ...$arguments): int => strspn(runCommand([
    'sh', '-c', 'ulimit -c 0; ulimit -s 1024; exec "$@"', 'sh',
    PHP_BINARY, '-n', '-dfiber.stack_size=1M', '-dmemory_limit=-1', ...asOptions($settings), '-r', $program, ...$arguments,
])[1], '.');
// A thread-safe PHP sees calls through the engine's observers, whose handlers have larger frames.
$least = PHP_ZTS ? 0.85 : 0.93;
foreach (['array_map', 'implode', 'concat'] as $way) {
    foreach (['main', 'fiber'] as $stack) {
        $plain = $depth([], $way, $stack);
        $traced = $depth([loadCowtrace(), "cowtrace.output=$folder/r.json"], $way, $stack);
        echo "$way, $stack: ", $plain > 100 && $traced > $least * $plain ? 'as deep' : "$traced of $plain", "\n";
    }
}
?>
--EXPECT--
array_map, main: as deep
array_map, fiber: as deep
implode, main: as deep
implode, fiber: as deep
concat, main: as deep
concat, fiber: as deep
