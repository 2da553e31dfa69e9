<?php

declare(strict_types=1);

require_once __DIR__ . '/../../lib/autoload.php';

/** What PHPUnit does for itself is no test's. Only those named testMustFail* fail. */
final class FrameworkTest extends PHPUnit\Framework\TestCase
{
    use Cowtrace\AssertsCopies;

    private static object $application;
    private array $kept = [];

    /** More paths than a picture lists, each larger than what PHPUnit keeps. */
    public static function setUpBeforeClass(): void
    {
        $properties = implode(', ', array_map(fn (int $n): string => "\$p$n", range(1, 1500)));
        self::$application = eval("return new class { public $properties; };");
        foreach (self::$application as &$property) {
            $property = random_bytes(8000);
        }
    }

    public function testAStubKeepsItsCalls(): void
    {
        $stub = $this->createMock(ArrayAccess::class);
        $stub->method('offsetExists')->willReturn(true);
        $this->assertNoLeak(fn () => isset($stub[new ArrayObject(range(1, 100))]));
    }

    public function testAStubCopies(): void
    {
        $stub = $this->createStub(Countable::class);
        $stub->method('count')->willReturn(1);
        $this->assertNoCopies(fn () => count($stub));
    }

    public function testAStubRaisesThePeak(): void
    {
        $stub = $this->createMock(Countable::class);
        $stub->method('count')->willReturn(1);
        $this->assertPeakAtMost(64 << 10, function () use ($stub): void {
            for ($i = 0; $i < 5000; $i++) {
                count($stub);
            }
        });
    }

    public function testMocksAreKept(): void
    {
        $this->assertNoLeak(fn () => $this->createMock(Countable::class));
    }

    public function testDeprecationsAreKept(): void
    {
        $this->assertNoLeak(fn () => @trigger_error('old', E_USER_DEPRECATED));
    }

    public function testAnAssertionCopies(): void
    {
        $this->assertNoCopies(fn () => $this->assertEqualsCanonicalizing([3, 2, 1], [1, 2, 3]));
    }

    /** @runInSeparateProcess */
    #[PHPUnit\Framework\Attributes\RunInSeparateProcess]
    public function testInASeparateProcess(): void
    {
        $this->assertNoCopies(fn () => 1);
    }

    public function testMustFailInACallbackOfAStub(): void
    {
        $rows = range(1, 100);
        $stub = $this->createStub(Countable::class);
        $stub->method('count')->willReturnCallback(fn () => $rows[0] = 2);
        $this->assertNoCopies(fn () => count($stub));
    }

    public function testMustFailBesideAStub(): void
    {
        $stub = $this->createMock(ArrayAccess::class);
        $stub->method('offsetExists')->willReturn(true);
        $this->assertNoLeak(fn () => $this->kept[] = [isset($stub[$this])]);
    }

    public function testMustFailForItsOwnPeak(): void
    {
        $stub = $this->createMock(Countable::class);
        $stub->method('count')->willReturn(100_000);
        $this->assertPeakAtMost(64 << 10, fn () => str_repeat('x', count($stub)));
    }

    /** @runInSeparateProcess */
    #[PHPUnit\Framework\Attributes\RunInSeparateProcess]
    public function testMustFailInASeparateProcess(): void
    {
        $rows = range(1, 100);
        $this->assertNoCopies(fn () => $rows[0] = 2);
    }
}
