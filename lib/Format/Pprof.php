<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Printable;
use Cowtrace\Failure;
use Cowtrace\Report\Names;
use Cowtrace\Report\SiteList;
use Cowtrace\Report\Stacks;

/** pprof's profile.proto, gzipped: the copies as allocations, and the heap at its peak as what is in use. */
final class Pprof implements Format
{
    // The fields of Profile. Those of the smaller messages are numbered where they are written.
    private const SAMPLE_TYPE = 1;
    private const SAMPLE = 2;
    private const MAPPING = 3;
    private const LOCATION = 4;
    private const FUNCTION = 5;
    private const STRING_TABLE = 6;
    private const TIME_NANOS = 9;
    private const DURATION_NANOS = 10;
    private const PERIOD_TYPE = 11;
    private const PERIOD = 12;
    private const DEFAULT_SAMPLE_TYPE = 14;

    private ?string $root = null;
    /** @var array<int, array<string, int>> for each table of Profile, the number of each entry */
    private array $numbers = [];
    private string $tables = '';

    public function __construct(private readonly bool $derived = false)
    {
        if (!function_exists('gzencode')) {
            throw new Failure('pprof files are gzipped, and this PHP has no zlib extension');
        }
    }

    public function render(array $report): string
    {
        [$this->root, $this->numbers, $this->tables] = [$report['run']['root'], [], ''];
        $this->string('');
        $types = ['alloc_objects' => 'count', 'alloc_space' => 'bytes']
            + (isset($report['memory']) ? ['inuse_space' => 'bytes'] : []);
        $profile = '';
        foreach ($types as $type => $unit) {
            $profile .= Protobuf::bytes(self::SAMPLE_TYPE, $this->valueType($type, $unit));
        }
        foreach ($this->samples($report) as [$places, $values]) {
            // location_id, value
            $sample = Protobuf::numbers(1, ...array_map($this->location(...), $places))
                . Protobuf::numbers(2, ...array_slice($values, 0, count($types)));
            $profile .= Protobuf::bytes(self::SAMPLE, $sample);
        }
        // id, filename, and has_functions, has_filenames and has_line_numbers: there is no binary to look them up in.
        $mapping = Protobuf::numbers(1, 1) . Protobuf::numbers(5, $this->string($report['run']['script'] ?? 'php'))
            . Protobuf::numbers(7, 1) . Protobuf::numbers(8, 1) . Protobuf::numbers(9, 1);
        $profile .= Protobuf::bytes(self::MAPPING, $mapping)
            . Protobuf::numbers(self::TIME_NANOS, self::nanoseconds($report['run']['started'] ?? 0))
            . Protobuf::numbers(self::DURATION_NANOS, self::nanoseconds($report['run']['seconds']))
            . Protobuf::bytes(self::PERIOD_TYPE, $this->valueType('space', 'bytes'))
            . Protobuf::numbers(self::PERIOD, 1)
            . Protobuf::numbers(self::DEFAULT_SAMPLE_TYPE, $this->string('alloc_space'));
        return (string) gzencode($profile . $this->tables);
    }

    /**
     * @param array<string, mixed> $report
     * @return \Generator<array{list<array<string, mixed>>, array{int, int, int}}> places from the innermost out
     */
    private function samples(array $report): \Generator
    {
        $frames = $report['frames'];
        $frame = static fn (int $index): array => $frames[$index];
        foreach (SiteList::counted($this->derived) as $list) {
            foreach ($list->in($report) as $site) {
                foreach (Stacks::of($site, $frames) as $stack) {
                    yield [[$site, ...array_map($frame, $stack['callers'])], [$stack['count'], $stack['bytes'], 0]];
                }
            }
            $unlisted = $list->unlisted($report);
            if ($unlisted['count'] > 0) {
                $nowhere = ['function' => FlamePaths::DROPPED, 'file' => null, 'line' => null];
                yield [[$nowhere], [$unlisted['count'], $unlisted['bytes'], 0]];
            }
        }
        foreach ($report['memory']['lines'] ?? [] as $line) {
            foreach (Stacks::ofLine($line, $frames) as $stack) {
                yield [[$line, ...array_map($frame, $stack['callers'])], [0, 0, $stack['bytes']]];
            }
        }
    }

    /** @param array<string, mixed> $place */
    private function location(array $place): int
    {
        $name = Names::frame(['function' => $place['function'], 'file' => $place['file']], $this->root);
        // name, filename
        $function = Protobuf::numbers(2, $this->string($name))
            . Protobuf::numbers(4, $this->string($place['file'] ?? ''));
        // function_id, line
        $line = Protobuf::numbers(1, $this->entry(self::FUNCTION, $function))
            . Protobuf::numbers(2, $place['line'] ?? 0);
        // mapping_id, line
        return $this->entry(self::LOCATION, Protobuf::numbers(2, 1) . Protobuf::bytes(4, $line));
    }

    /** Adds a message to its table once, and returns the id that it has there, in its first field. */
    private function entry(int $table, string $fields): int
    {
        if (!isset($this->numbers[$table][$fields])) {
            $id = $this->numbers[$table][$fields] = count($this->numbers[$table] ?? []) + 1;
            $this->tables .= Protobuf::bytes($table, Protobuf::numbers(1, $id) . $fields);
        }
        return $this->numbers[$table][$fields];
    }

    private function string(string $text): int
    {
        if (!isset($this->numbers[self::STRING_TABLE][$text])) {
            $this->numbers[self::STRING_TABLE][$text] = count($this->numbers[self::STRING_TABLE] ?? []);
            $this->tables .= Protobuf::bytes(self::STRING_TABLE, Printable::line($text));
        }
        return $this->numbers[self::STRING_TABLE][$text];
    }

    private function valueType(string $type, string $unit): string
    {
        return Protobuf::numbers(1, $this->string($type)) . Protobuf::numbers(2, $this->string($unit));
    }

    /** 0, which means unknown, where the field has no room. */
    private static function nanoseconds(float $seconds): int
    {
        return $seconds * 1e9 < PHP_INT_MAX ? (int) ($seconds * 1e9) : 0;
    }
}
