<?php

declare(strict_types=1);

require_once __DIR__ . '/../../lib/autoload.php';

final class MemoryTest extends PHPUnit\Framework\TestCase
{
    use Cowtrace\AssertsCopies;

    private static array $listeners = [];
    private static array $log = [];
    private static array $cache = [];

    public function testThePeakCountsFromTheEntry(): void
    {
        $held = str_repeat('x', 8 << 20);
        str_repeat($held, 2);
        $this->assertPeakAtMost(0, fn () => strlen($held));
        $this->assertPeakAtMost(1100 << 10, fn () => strlen(substr($held, 0, 1 << 20)));
    }

    public function testAPeakThatIsOverAtTheEnd(): void
    {
        $size = 1 << 20;
        $this->assertPeakAtMost(1000 << 10, fn () => strlen(str_repeat('x', $size)));
    }

    public function testACacheACycleAndAStreamAreNoLeak(): void
    {
        $this->assertNoLeak(function (): array {
            fclose(fopen('php://memory', 'r'));
            $cycle = new stdClass();
            $cycle->self = $cycle;
            return self::$cache['key'] ??= range(1, 1000);
        });
    }

    public function testKeptObjectsAreALeak(): void
    {
        $this->assertNoLeak(fn () => self::$listeners[] = new ArrayObject(range(1, 1000)), 'Our own words.');
    }

    public function testALeakInsideSpareRoom(): void
    {
        self::$log = range(1, 600);
        $this->assertNoLeak(fn () => self::$log[] = 1);
    }
}
