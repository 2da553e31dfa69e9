<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/**
 * Runs the programs of a batch in turn, traced if cowtrace is loaded. Whatever a program can see
 * goes to standard output; what the checks need goes to descriptor 3, one line of JSON a program.
 */
final class Runner
{
    public static ?\Closure $onError = null;
    public static int $rounds = 0;
    /** @var array<int, int> */
    public static array $allocated = [];

    /** @var list<string> */
    private static array $seeds;
    private static string $seed;
    /** Kept, since `require` frees a temporary name later while PHP's calls are hooked. */
    private static string $file;
    /** @var list<string> */
    private static array $ownGlobals;
    private static int $usageAtStart = 0;
    /** @var list<int> made beforehand, so that noting the memory in use takes none */
    private static array $usage = [];
    private static int $looks = 0;
    private static Evidence $evidence;
    /** @var resource|false */
    private static $results;

    /** @param list<string> $seeds */
    public static function open(array $seeds): void
    {
        self::$seeds = $seeds;
        self::$ownGlobals = array_keys($GLOBALS);
        self::$results = @fopen('php://fd/3', 'w');
        set_error_handler(self::printError(...));
        // PHP allocates for a function at its first call, which must not fall inside a measured write.
        trigger_error('ready');
    }

    /** Starts the next program's trace, or returns false after the last. */
    public static function start(): bool
    {
        if (self::$seeds === []) {
            echo "\n=== end\n";

            return false;
        }
        self::$seed = array_shift(self::$seeds);
        self::$file = getcwd() . '/' . self::$seed . '.php';
        self::$rounds = Noisy::$made = 0;
        self::$allocated = [];
        self::$evidence = new Evidence(self::$seed);
        echo "\n=== ", self::$seed, "\n";
        set_time_limit(5);
        self::emptyRootBuffer();
        if (extension_loaded('cowtrace')) {
            cowtrace_reset();
            cowtrace_start(native_stack: self::$seed % 16 === 0);
        }

        return true;
    }

    /** A program's first statement. What compiling it took depends on the keys that earlier reports interned. */
    public static function begin(): void
    {
        self::$usage = array_fill(0, 16, 0);
        self::$looks = 0;
        self::$usageAtStart = memory_get_usage();
    }

    public static function noteUsage(): void
    {
        self::$usage[self::$looks++ % 16] = memory_get_usage() - self::$usageAtStart;
    }

    public static function pictureHeap(): void
    {
        if (ini_get('cowtrace.memory')) {
            // The keys of its result are interned, and stay.
            $before = memory_get_usage();
            cowtrace_heap();
            self::$usageAtStart += memory_get_usage() - $before;
        }
    }

    /** The last scene of a process. */
    public static function crash(): void
    {
        if (extension_loaded('cowtrace')) {
            cowtrace_start();
        }
        Interruption::afterAFatalError(fn () => print "shut down\n");
    }

    public static function file(): string
    {
        return self::$file;
    }

    public static function finish(): void
    {
        look();
        self::dropValues();
        $result = ['seed' => (int) self::$seed, 'allocated' => self::$allocated, 'usage' => self::$usage];
        $result['sites'] = [];
        $report = null;
        if (extension_loaded('cowtrace')) {
            cowtrace_stop();
            $report = cowtrace_report();
            $result['dups'] = $report['totals']['array_dups'];
            $result['sites'] = array_map([self::class, 'brief'], $report['sites']);
        }
        $result['inForce'] = self::$evidence->inForce(self::file(), $report);
        if (self::$results !== false) {
            fwrite(self::$results, json_encode($result, JSON_THROW_ON_ERROR) . "\n");
        }
    }

    /** The collector's order follows its buffer's free slots, which handling the last report has shuffled. */
    private static function emptyRootBuffer(): void
    {
        $cycle = [];
        $cycle[] = &$cycle;
        unset($cycle);
        gc_collect_cycles();
    }

    /** Frees what the program left, so that its destructors print under its own seed. */
    private static function dropValues(): void
    {
        $class = new \ReflectionClass('Program' . self::$seed . '\Own');
        foreach (array_diff(array_keys($GLOBALS), self::$ownGlobals) as $name) {
            attempt(function () use ($name): void {
                unset($GLOBALS[$name]);
            });
        }
        foreach (array_keys($class->getStaticProperties()) as $name) {
            attempt(function () use ($class, $name): void {
                $unbound = [];
                $class->name::$$name = &$unbound;
            });
        }
        attempt(fn () => print 'collected ' . gc_collect_cycles() . "\n");
        self::$onError = null;
    }

    /**
     * Only traced runs come here, so it makes no closure: that would change the ids of later objects.
     *
     * @param array<string, mixed> $site
     * @return array<string, mixed>
     */
    private static function brief(array $site): array
    {
        $holders = [];
        foreach ($site['holders'] as $holder) {
            $holders[] = "$holder[kind] $holder[name]";
        }

        return ['file' => basename($site['file'] ?? ''), 'holders' => $holders]
            + array_intersect_key($site, array_flip(['line', 'function', 'type', 'kind', 'via', 'count', 'bytes']));
    }

    private static function printError(int $level, string $message, string $file, int $line): void
    {
        echo "error $level: $message on line $line\n";
        $action = self::$onError;
        self::$onError = null;
        $action?->__invoke();
    }
}
