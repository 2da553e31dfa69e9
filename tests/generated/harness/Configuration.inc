<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** A way to start PHP, what must then be in force, and the PHP without cowtrace that it is compared with. */
final class Configuration
{
    private const OPCACHE = [
        'opcache.enable_cli' => 1,
        'opcache.file_update_protection' => 0,
        'opcache.validate_timestamps' => 0,
        'opcache.jit' => 'disable',
    ];
    private const PROTECTED = ['opcache.protect_memory' => 1] + self::OPCACHE;
    private const FILE_CACHE = ['opcache.file_cache' => '{folder}/cache'] + self::OPCACHE;
    // PHP reads preload_user only when it runs as root.
    private const PRELOAD = ['opcache.preload' => __DIR__ . '/../runtime/preload.inc', 'opcache.preload_user' => 'root']
        + self::OPCACHE;
    private const FUNCTION_JIT = ['opcache.jit' => 'function', 'opcache.jit_buffer_size' => '64M'] + self::OPCACHE;
    private const TRACING_JIT = [
        'opcache.jit' => 'tracing',
        'opcache.jit_hot_func' => 1,
        'opcache.jit_hot_loop' => 1,
        'opcache.jit_hot_side_exit' => 2,
        'opcache.jit_max_root_traces' => 10000,
        'opcache.jit_max_side_traces' => 10000,
    ] + self::FUNCTION_JIT;
    private const LIGHT = ['cowtrace.mode' => 'light'];
    private const MEMORY = ['cowtrace.memory' => 1];
    private const STEPS = ['cowtrace.steps' => 1, 'cowtrace.max_events' => 100];
    private const NO_PROBE = ['cowtrace.probe' => 0];

    /** Name => settings, and what they put in force. */
    private const WITHOUT_COWTRACE = [
        'plain' => [[], []],
        // PHP's -e changes a refcount by itself: that of a literal which goes into a pipe.
        'statements' => [[], []],
        'optimizer' => [self::OPCACHE, ['opcache', 'optimizer']],
        'preloading' => [self::PRELOAD, ['opcache', 'optimizer', 'preloading']],
        'function-jit' => [self::FUNCTION_JIT, ['opcache', 'optimizer', 'function JIT']],
        'tracing-jit' => [self::TRACING_JIT, ['opcache', 'optimizer', 'tracing JIT']],
    ];

    /** Name => baseline, settings, what they put in force beyond the baseline, and a run that must come first. */
    private const WITH_COWTRACE = [
        'plain' => ['plain', [], ['full mode', 'probe']],
        'no-probe' => ['plain', self::NO_PROBE, ['full mode', 'prediction'], 'plain'],
        'light' => ['plain', self::LIGHT, ['light mode', 'probe'], 'plain'],
        'steps' => ['statements', self::STEPS, ['full mode', 'probe', 'steps']],
        'memory' => ['plain', self::MEMORY, ['full mode', 'probe', 'memory'], 'plain'],
        'light-memory' => ['plain', self::LIGHT + self::MEMORY, ['light mode', 'probe', 'memory'], 'light'],
        'no-calls' => ['plain', ['cowtrace.calls' => 0], ['full mode', 'probe', 'no calls'], 'plain'],
        'no-derived' => ['plain', ['cowtrace.derived' => 0], ['full mode', 'probe', 'no derived'], 'plain'],
        // This run also writes the file cache.
        'optimizer' => ['optimizer', self::FILE_CACHE, ['full mode', 'probe']],
        'file-cache' => ['optimizer', self::FILE_CACHE, ['full mode', 'probe', 'file cache'], 'optimizer'],
        'protect-memory' => ['optimizer', self::PROTECTED, ['full mode', 'probe', 'protected memory']],
        'optimizer-no-probe' => ['optimizer', self::NO_PROBE, ['full mode', 'prediction'], 'optimizer'],
        'optimizer-memory' => ['optimizer', self::MEMORY, ['full mode', 'probe', 'memory'], 'protect-memory'],
        'preloading' => ['preloading', [], ['full mode', 'probe']],
        'function-jit' => ['function-jit', self::LIGHT, ['light mode', 'probe']],
        'tracing-jit' => ['tracing-jit', self::LIGHT, ['light mode', 'probe']],
        'function-jit-memory' => ['function-jit', self::LIGHT + self::MEMORY, ['light mode', 'probe', 'memory']],
        'tracing-jit-memory' => ['tracing-jit', self::LIGHT + self::MEMORY, ['light mode', 'probe', 'memory']],
    ];

    /**
     * @param array<string, int|string> $settings
     * @param list<string> $inForce
     */
    public function __construct(
        public readonly string $name,
        public readonly array $settings,
        public readonly array $inForce,
        public readonly ?self $baseline = null,
        public readonly ?self $after = null,
    ) {
    }

    /** @return list<string> */
    public static function names(): array
    {
        return array_keys(self::WITH_COWTRACE);
    }

    public static function named(string $name): self
    {
        [$base, $settings, $inForce, $after] = self::WITH_COWTRACE[$name] + [3 => null];
        $baseline = new self("$base without cowtrace", ...self::WITHOUT_COWTRACE[$base]);

        return new self(
            $name,
            ['extension' => getenv('COWTRACE_EXTENSION')] + $settings + $baseline->settings,
            [...$baseline->inForce, ...$inForce],
            $baseline,
            $after === null ? null : self::named($after),
        );
    }

    public function has(string $feature): bool
    {
        return in_array($feature, $this->inForce, true);
    }

    /** Whether it differs from the run before it only by an option that must not change memory_get_usage(). */
    public function changesAnOption(): bool
    {
        return $this->after !== null && ($this->has('memory') || $this->has('no calls') || $this->has('no derived'));
    }

    /**
     * @param list<int> $seeds
     * @return list<string>
     */
    public function command(string $folder, array $seeds): array
    {
        $settings = $this->settings + ['display_errors' => 1, 'fiber.stack_size' => '512K'];
        // From PHP 8.5 on, opcache is built in.
        if (isset($settings['opcache.enable_cli']) && PHP_VERSION_ID < 80500) {
            $settings['zend_extension'] = 'opcache';
        }
        $statements = str_starts_with(($this->baseline ?? $this)->name, 'statements');
        $command = [PHP_BINARY, '-n', ...($statements ? ['-e'] : [])];
        foreach ($settings as $name => $value) {
            array_push($command, '-d', "$name=" . str_replace('{folder}', $folder, (string) $value));
        }

        return [...$command, dirname(__DIR__) . '/runtime/run.inc', ...array_map(strval(...), $seeds)];
    }
}
