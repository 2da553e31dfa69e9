<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** Ways to run code while the engine is halfway through freeing something, and dead pointers can be reached. */
final class Interruption
{
    /** @var list<\Closure> for the streams that are open, the newest last */
    private static array $closings = [];
    private static ?\Closure $onSignal = null;
    public mixed $context = null;

    /** CachingIterator::rewind() frees the values of its cache before it forgets them. */
    public static function whileEmptying(\Closure $work): void
    {
        self::emptyCache(self::stream(fn () => self::run($work)));
    }

    /** Another fiber is the one that is emptying. */
    public static function besideAFiber(\Closure $work): void
    {
        $fiber = new \Fiber(fn () => self::emptyCache(self::stream(fn () => \Fiber::suspend())));
        $fiber->start();
        self::run($work);
        $fiber->resume();
    }

    /** `return` frees the loop's value, and the signal is handled at the end of the first finally block. */
    public static function afterFinally(\Closure $work): void
    {
        if (!function_exists('pcntl_signal') || self::$onSignal !== null) {
            self::run($work);
            return;
        }
        self::$onSignal = $work;
        pcntl_async_signals(true);
        pcntl_signal(SIGUSR1, [self::class, 'handleSignal']);
        $sender = popen('read line; kill -USR1 ' . getmypid(), 'w');
        try {
            try {
                foreach (new \ArrayObject([1]) as $item) {
                    return;
                }
            } finally {
                $sender = null;
            }
        } finally {
            self::$onSignal = null;
        }
    }

    public static function handleSignal(): void
    {
        self::run(self::$onSignal);
    }

    /** Ends the process with a fatal error in a destructor. A shutdown function then does the work. */
    public static function afterAFatalError(\Closure $work): void
    {
        register_shutdown_function(self::run(...), $work);
        self::emptyCache(fn () => new Noisy(fn () => eval('function strlen() {}')));
    }

    /** The methods of a stream wrapper. */
    public function __call(string $name, array $arguments): bool
    {
        if ($name === 'stream_close') {
            array_pop(self::$closings)();
        }

        return true;
    }

    private static function stream(\Closure $closing): \Closure
    {
        in_array('closing', stream_get_wrappers(), true) || stream_wrapper_register('closing', self::class);
        self::$closings[] = $closing;

        return fn () => fopen('closing://', 'r');
    }

    private static function emptyCache(\Closure $last): void
    {
        $iterator = new \CachingIterator(new \ArrayIterator([]), \CachingIterator::FULL_CACHE);
        $iterator['object'] = new \stdClass();
        $iterator['array'] = [list_of(3), new \stdClass()];
        $iterator['last'] = $last();
        $cache = $iterator->getCache();
        $iterator->rewind();
    }

    /** First reuses what was freed, and copies a value whose holder takes a deep search to find. */
    private static function run(\Closure $work): void
    {
        for ($size = 7; $size < 100; $size += 8) {
            $filler[] = text($size);
        }
        $deep = [[[[list_of(2000)]]]];
        changed($deep[0][0][0][0]);
        look();
        attempt($work);
    }
}
