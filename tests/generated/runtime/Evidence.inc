<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** Finds out from PHP's behaviour, not from its settings, what was in force while a program ran. */
final class Evidence
{
    private static ?array $ofProcess = null;
    private bool $preloaded;
    private ?array $before;

    /** To be made just before the program is loaded. */
    public function __construct(string $seed)
    {
        $this->preloaded = class_exists("Program$seed\\Own", false);
        $this->before = self::status();
    }

    /**
     * @param ?array<string, mixed> $report
     * @return list<string>
     */
    public function inForce(string $file, ?array $report): array
    {
        $now = self::status();
        $cached = $now !== null && opcache_is_script_cached($file);
        $compiled = $cached && $now['opcache_statistics']['misses'] > $this->before['opcache_statistics']['misses'];
        $jitted = $cached && $now['jit']['buffer_free'] < $this->before['jit']['buffer_free'];
        self::$ofProcess ??= [
            'optimizer' => self::foldsCalls(),
            'protected memory' => preg_match('~ r--s .*/dev/zero~', file_get_contents('/proc/self/maps')) === 1,
        ];

        return array_keys(array_filter(self::$ofProcess + [
            'opcache' => $cached,
            'file cache' => $cached && !$compiled && !$this->preloaded,
            'preloading' => $this->preloaded,
            'function JIT' => $jitted && $now['jit']['kind'] === 0,
            'tracing JIT' => $jitted && $now['jit']['kind'] === 5,
            'full mode' => $report !== null && $report['run']['mode'] === 'full',
            'light mode' => $report !== null && $report['run']['mode'] === 'light',
            'probe' => $report !== null && $report['coverage']['arrays'] === 'probe',
            'prediction' => $report !== null && $report['coverage']['arrays'] === 'opcodes',
            'memory' => isset($report['memory']),
            'no calls' => in_array('calls-off', $report['coverage']['note_codes'] ?? [], true),
            'no derived' => $report !== null && $report['totals']['derived_copies'] === null,
            'steps' => ($report['steps'] ?? []) !== [],
        ]));
    }

    /** @return ?array<string, mixed> */
    private static function status(): ?array
    {
        return function_exists('opcache_get_status') ? (opcache_get_status(false) ?: null) : null;
    }

    /** The optimizer makes this string beforehand, so making it allocates nothing. */
    private static function foldsCalls(): bool
    {
        $before = \memory_get_usage();
        $folded = \str_repeat('x', 100);

        return \memory_get_usage() === $before && same($folded);
    }
}
