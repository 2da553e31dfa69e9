<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** The shape of report format 1. What passes here can be used with no further check. */
final class Schema
{
    // A type after "?" may be null, and a key after "?" may be null or absent: it was not measured.
    // [X] is a list of X, and ['*' => X] a map to X. A type after "@" is an index into that table.
    // Other keys are allowed.
    private const PLACE = ['file' => '?text', 'line' => '?count', 'function' => '?text'];
    private const STACK = [
        'frames' => ['@frames'], '?native' => ['@frames'], 'count' => 'count', 'bytes' => 'count',
        '?seconds' => 'number', '?cut' => 'flag',
    ];
    private const HOLDER = [
        'kind' => 'text', 'name' => '?text', 'file' => '?text', 'line' => '?count',
        '?function' => '?text', '?count' => 'count', '?earlier' => 'flag',
        '?parts' => [['kind' => 'text', '?text' => 'text']],
    ];
    /** An operand's shape depends on its role. */
    private const REMEDY = ['id' => 'text', 'operands' => [], 'conditions' => ['text'], '?condition_texts' => ['text']];
    private const SITE = self::PLACE + [
        'type' => 'text', 'kind' => 'text', 'via' => 'text', 'variable' => '?text',
        'count' => 'count', 'bytes' => 'count', 'max_bytes' => 'count', 'max_elements' => '?count',
        'estimated_seconds' => 'number', 'stacks' => [self::STACK], 'holders' => [self::HOLDER],
        'cause' => '?text', 'advice' => '?text', '?remedy' => self::REMEDY,
        'quadratic' => 'flag', '?needed' => 'flag', '?exhausted_memory' => 'flag',
        '?repeated' => 'flag', '?proved' => 'flag', '?live_bytes' => 'count', '?charged_from' => self::PLACE,
    ];
    private const RETAINER = [
        'name' => 'text', 'kind' => 'text', '?function' => 'text', '?class' => 'text',
        'parent' => '?count', 'count' => '?count', 'bytes' => 'count', '?elements' => 'count', '?shared' => 'flag',
        '?role' => 'text', '?parts' => self::HOLDER['?parts'], '?made_at' => self::PLACE,
    ];
    private const MOMENT = ['cpu_seconds' => 'number', '?file' => 'text', '?line' => 'count', '?function' => 'text'];
    private const MEMORY = [
        'peak_bytes' => '?count', '?limit_bytes' => 'count', '?file' => 'text', '?line' => 'count',
        '?pictured_bytes' => 'count', '?explained_bytes' => 'count', '?garbage_bytes' => 'count',
        '?copy_bytes' => 'count', '?function' => 'text', '?coarse' => 'flag',
        'lines' => [self::PLACE + [
            '?via' => 'text', 'bytes' => 'count', 'blocks' => 'count', '?charged_from' => self::PLACE,
            'stacks' => [['frames' => ['@frames'], 'bytes' => 'count', 'blocks' => 'count', '?cut' => 'flag']],
        ]],
        'retainers' => [self::RETAINER],
        'findings' => [[
            'kind' => 'text', 'bytes' => 'count', 'count' => 'count', 'file' => '?text', 'line' => '?count',
            'retainer' => '?@retainers', 'cause' => '?text', 'advice' => '?text', '?remedy' => self::REMEDY,
            '?function' => 'text', '?type' => 'text', '?kept_by' => 'text', '?in_leak' => 'flag',
            '?stored_at' => self::PLACE + ['?stacks' => [['frames' => ['@frames'], 'bytes' => 'count']]],
            '?closure' => self::PLACE, '?path' => 'text', '?entries' => 'count', '?bytes_per_entry' => 'count',
            '?estimated' => 'flag', '?limit_entries' => 'count', '?limit_seconds' => 'number',
            '?enabled_at' => self::PLACE, '?loop_at' => self::PLACE, '?emptied_by' => 'text', '?tentative' => 'flag',
        ]],
        '?pictured_at' => self::MOMENT,
        '?last' => ['pictured_bytes' => 'count', '?pictured_at' => self::MOMENT, 'retainers' => [self::RETAINER]],
        '?timeline' => [['cpu_seconds' => 'number', 'low' => 'count', 'high' => 'count']],
        '?history' => ['cpu_seconds' => ['number'], 'paths' => [['path' => 'text', 'bytes' => ['count']]]],
    ];
    private const REPORT = [
        'php' => 'text',
        'run' => [
            'script' => '?text', 'label' => '?text', 'sapi' => 'text', 'mode' => 'text', 'opcache' => 'flag',
            'started' => '?number', 'seconds' => 'number', 'requests' => 'count', 'root' => '?text',
            '?cpu_seconds' => 'number', '?peak_bytes' => 'count', '?outcome' => 'text',
            '?outcomes' => ['*' => 'count'], '?error' => ['?class' => 'text', '?file' => 'text', '?line' => 'count'],
            '?overhead_cpu_seconds' => 'number', '?unseen_cpu_seconds' => 'number', '?unreported_processes' => 'count',
        ],
        'coverage' => [
            'arrays' => 'text', 'strings' => 'flag', 'rebuilds' => 'flag', 'lines' => 'text', 'notes' => ['text'],
            '?note_codes' => ['?text'],
        ],
        'totals' => [
            'copies' => 'count', 'bytes' => 'count', 'estimated_seconds' => 'number', 'array_dups' => '?count',
            'trivial' => 'count', 'dropped_events' => 'count', 'dropped_stacks' => 'count',
            'dropped_copies' => 'count', 'dropped_bytes' => 'count',
            '?derived_copies' => 'count', '?derived_bytes' => 'count', '?derived_seconds' => 'number',
        ],
        'frames' => [self::PLACE],
        'sites' => [self::SITE],
        'events' => [['site' => '@sites', 'bytes' => 'count']],
        'loops' => [self::PLACE + [
            'by_reference' => 'flag', 'runs' => 'count', 'shared' => 'count', 'referenced' => 'count',
            'copies' => 'count', 'body_copies' => 'count', 'references_made' => 'count',
        ]],
        'functions' => [self::PLACE + ['calls' => '?count', 'copies' => 'count', 'bytes' => 'count']],
        '?steps' => [['file' => '?text', 'line' => '?count']],
        '?derived' => [self::SITE],
        '?collector' => [
            'runs' => 'count', 'seconds' => 'number', 'freed' => 'count', '?forced' => 'count', '?roots' => 'count',
        ],
        '?memory' => self::MEMORY,
        '?sources' => [['file' => 'text', 'checksum' => '?text']],
        '?verdict' => ['text'],
        '?processes' => [[
            'script' => '?text', 'parent' => '?count', 'outcome' => '?text', 'cpu_seconds' => '?number',
            'peak_bytes' => '?count', 'copies' => 'count', 'bytes' => 'count',
        ]],
        '?labels' => [[
            'label' => '?text', 'requests' => 'count', 'cpu_seconds' => '?number', 'copies' => 'count',
            'bytes' => 'count', 'avoidable_seconds' => '?number', 'peak_bytes' => '?count', '?others' => 'flag',
        ]],
    ];

    private const WANTED = [
        'text' => 'a string', 'flag' => 'true or false', 'count' => 'a whole number, 0 or more',
        'number' => 'a number, 0 or more', '@frames' => 'an index into frames', '@sites' => 'an index into sites',
        '@retainers' => 'an index into memory.retainers',
    ];

    /** @param array<string, mixed> $report */
    private function __construct(private readonly array $report)
    {
    }

    /**
     * The first thing wrong, such as "sites[2].bytes is missing", or null.
     *
     * @param array<string, mixed> $report
     */
    public static function fault(array $report): ?string
    {
        $fault = (new self($report))->inObject($report, self::REPORT)
            ?? self::inTree($report['memory']['retainers'] ?? [], 'memory.retainers', 'retainer')
            ?? self::inTree($report['memory']['last']['retainers'] ?? [], 'memory.last.retainers', 'retainer')
            ?? self::inTree($report['processes'] ?? [], 'processes', 'process');
        return $fault === null ? null : ltrim($fault, '.');
    }

    /** @param list<array{parent: ?int}> $rows */
    private static function inTree(array $rows, string $list, string $noun): ?string
    {
        foreach ($rows as $index => ['parent' => $parent]) {
            if ($parent !== null && $parent >= $index) {
                return "{$list}[$index].parent is not an earlier $noun";
            }
        }
        return null;
    }

    /** @param string|array<mixed> $shape */
    private function in(mixed $value, string|array $shape): ?string
    {
        if (is_array($shape)) {
            return isset($shape[0]) ? $this->inList($value, $shape[0]) : $this->inObject($value, $shape);
        }
        $type = ltrim($shape, '?');
        $fits = match ($type) {
            'text' => is_string($value),
            'flag' => is_bool($value),
            'count' => is_int($value) && $value >= 0,
            'number' => (is_int($value) || is_float($value)) && $value >= 0 && $value <= PHP_INT_MAX,
            '@frames', '@sites' => is_int($value) && isset($this->report[substr($type, 1)][$value]),
            '@retainers' => is_int($value) && isset($this->report['memory']['retainers'][$value]),
        };
        return $fits || ($value === null && $type !== $shape) ? null : ' is not ' . self::WANTED[$type];
    }

    /** @param string|array<mixed> $shape */
    private function inList(mixed $list, string|array $shape): ?string
    {
        if (!is_array($list) || !array_is_list($list)) {
            return ' is not a list';
        }
        foreach ($list as $index => $item) {
            if (($fault = $this->in($item, $shape)) !== null) {
                return "[$index]$fault";
            }
        }
        return null;
    }

    /** @param array<string, mixed> $shapes */
    private function inObject(mixed $object, array $shapes): ?string
    {
        if (!is_array($object)) {
            return ' is not an object';
        }
        if (isset($shapes['*'])) {
            return $this->inList(array_values($object), $shapes['*']);
        }
        foreach ($shapes as $marked => $shape) {
            $key = ltrim($marked, '?');
            if ($key !== $marked && !isset($object[$key])) {
                continue;
            }
            $fault = array_key_exists($key, $object) ? $this->in($object[$key], $shape) : ' is missing';
            if ($fault !== null) {
                return ".$key$fault";
            }
        }
        return null;
    }
}
