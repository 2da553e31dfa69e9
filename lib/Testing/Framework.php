<?php

declare(strict_types=1);

namespace Cowtrace\Testing;

use PHPUnit\Framework\TestCase;
use PHPUnit\Util\ExcludeList;

/** Tells what the test framework does and keeps for itself, such as the calls of a stub, from what a test does. */
final class Framework
{
    public const NAMESPACES = ['PHPUnit\\', 'Pest\\', 'Mockery\\', 'Prophecy\\'];

    /** A class at the top of each one's source. Their doubles are evaluated by files below it. */
    private const ANCHORS = [
        TestCase::class => 2,
        'Pest\\TestSuite' => 1,
        'Mockery\\Container' => 1,
        'Prophecy\\Prophet' => 1,
    ];

    /**
     * Whether the framework ran this line, by itself or through a library that it uses.
     *
     * @param array<string, mixed> $place
     * @param list<int> $stack
     * @param list<array<string, mixed>> $frames
     */
    public static function ran(array $place, array $stack, array $frames): bool
    {
        $libraries = new ExcludeList();
        $folders = self::folders();
        foreach ([$place, ...array_map(static fn (int $frame): array => $frames[$frame], $stack)] as $frame) {
            $file = $frame['file'] ?? null;
            if ($file === null) {
                continue;
            }
            if (array_filter($folders, static fn (string $folder): bool => str_starts_with($file, $folder)) !== []) {
                return true;
            }
            // A test may use the same libraries, so their caller decides.
            if (!$libraries->isExcluded($file)) {
                return false;
            }
        }
        return false;
    }

    /**
     * The bytes that it allocated, of those that are alive.
     *
     * @param list<array<string, mixed>> $lines
     * @param list<array<string, mixed>> $frames
     */
    public static function allocated(array $lines, array $frames): int
    {
        $bytes = 0;
        foreach ($lines as $line) {
            foreach ($line['stacks'] ?: [['frames' => [], 'bytes' => $line['bytes']]] as $stack) {
                $bytes += self::ran($line, $stack['frames'], $frames) ? $stack['bytes'] : 0;
            }
        }
        return $bytes;
    }

    /**
     * Takes what it keeps out of a picture: such a retainer has no bytes and no elements left, and
     * those above it have lost as much.
     *
     * @param list<array<string, mixed>> $retainers
     * @return array{list<array<string, mixed>>, int} the retainers, and the bytes that were taken out
     */
    public static function takeOut(array $retainers): array
    {
        $kept = $taken = [];
        foreach ($retainers as $index => $retainer) {
            $parent = $retainer['parent'];
            $kept[$index] = self::keeps($retainer, $retainers[$parent ?? -1] ?? null, $kept[$parent ?? -1] ?? false);
            $taken[$index] = $kept[$index] ? $retainer['bytes'] : 0;
        }
        $total = 0;
        foreach (array_reverse($retainers, true) as $index => $retainer) {
            $parent = $retainer['parent'];
            if ($parent === null) {
                $total += $taken[$index];
            } else {
                $taken[$parent] += $taken[$index] - ($kept[$parent] ? $retainer['bytes'] : 0);
            }
            $retainers[$index]['bytes'] -= $taken[$index];
            $retainers[$index]['elements'] = $kept[$index] ? 0 : $retainer['elements'];
        }
        return [$retainers, $total];
    }

    /**
     * @param array<string, mixed> $retainer
     * @param ?array<string, mixed> $parent
     */
    private static function keeps(array $retainer, ?array $parent, bool $keepsParent): bool
    {
        $class = $retainer['class'];
        if (self::declares($class)) {
            return true;
        }
        if ($parent === null) {
            $root = $retainer['parts'][0] ?? null;
            return ($root['kind'] ?? null) === 'static' && self::declares($retainer['function'] ?? $root['text']);
        }
        if ($keepsParent) {
            // The test itself, or an object that it also holds, is the test's wherever it is listed.
            return $class === null || !($retainer['shared'] && $retainer['count'] === 1 || self::isTest($class));
        }
        $step = $retainer['parts'][count($parent['parts'])] ?? null;
        $property = ($step['kind'] ?? null) === 'property' ? substr($step['text'], strlen('->')) : null;
        return $property !== null
            && self::isTest($parent['class'])
            && property_exists(TestCase::class, $property)
            && !property_exists($parent['class'], $property);
    }

    private static function declares(?string $name): bool
    {
        return in_array(strstr($name ?? '', '\\', true) . '\\', self::NAMESPACES, true);
    }

    private static function isTest(?string $class): bool
    {
        return $class !== null && class_exists($class, false) && is_subclass_of($class, TestCase::class);
    }

    /** @return list<string> */
    private static function folders(): array
    {
        $folders = [];
        foreach (self::ANCHORS as $class => $levels) {
            if (class_exists($class, false)) {
                $folders[] = dirname((string) (new \ReflectionClass($class))->getFileName(), $levels) . '/';
            }
        }
        return $folders;
    }
}
