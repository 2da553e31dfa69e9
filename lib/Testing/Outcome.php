<?php

declare(strict_types=1);

namespace Cowtrace\Testing;

use PHPUnit\Framework\Assert;
use PHPUnit\Framework\AssertionFailedError;

/** Tells PHPUnit how one of the trait's assertions went. */
final class Outcome
{
    public const NOT_LOADED = 'The cowtrace extension is not loaded. Enable it in php.ini, or start PHPUnit with '
        . '"cowtrace run". PHPUnit does not pass "php -d" on to a separate process.';

    public static function assert(?string $problem, string $message): void
    {
        extension_loaded('cowtrace')
            ? cowtrace_untraced([self::class, 'tell'], $problem, $message)
            : self::tell($problem, $message);
    }

    private static function tell(?string $problem, string $message): void
    {
        try {
            if ($problem !== null) {
                Assert::fail(ltrim("$message\n") . $problem);
            }
            // Counts the assertion, so that PHPUnit does not call the test risky.
            Assert::assertThat($problem, Assert::isNull());
        } catch (AssertionFailedError $failure) {
            self::moveToTheTest($failure);
            throw $failure;
        }
    }

    /** Printers and editors go to an exception's own line, or to the first of its trace. */
    private static function moveToTheTest(AssertionFailedError $failure): void
    {
        $trace = $failure->getTrace();
        $call = (int) array_search(self::class . '::assert', array_map(
            static fn (array $frame): string => ($frame['class'] ?? '') . '::' . $frame['function'],
            $trace,
        ), true) + 1;
        while ($call < count($trace) - 1 && !isset($trace[$call]['file'])) {
            $call++;
        }
        $values = [
            [\Exception::class, 'file', $trace[$call]['file'] ?? ''],
            [\Exception::class, 'line', $trace[$call]['line'] ?? 0],
            [\Exception::class, 'trace', array_slice($trace, $call)],
            [$failure, 'serializableTrace', array_slice($failure->getSerializableTrace(), $call)],
        ];
        foreach ($values as [$owner, $property, $value]) {
            (new \ReflectionProperty($owner, $property))->setValue($failure, $value);
        }
    }
}
