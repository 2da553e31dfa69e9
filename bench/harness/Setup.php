<?php

declare(strict_types=1);

namespace Cowtrace\Bench;

/** One way to run PHP: what is loaded, how it is set, and which profiler driver.php starts. */
final class Setup
{
    private const EXTENSIONS = [
        'ctype', 'iconv', 'mbstring', 'tokenizer', 'xml', 'dom', 'simplexml', 'xmlwriter', 'pdo', 'pdo_sqlite', 'curl',
    ];

    /** @param list<string> $settings */
    private function __construct(
        public readonly string $name,
        public readonly string $title,
        public readonly array $settings,
        public readonly string $profiler = 'none',
        public readonly ?self $baseline = null,
    ) {
    }

    /** @return array<string, self> every setup that is measured against a baseline, by name */
    public static function all(string $extension, string $profilers, string $scratch): array
    {
        $common = ['memory_limit=-1', 'display_errors=stderr'];
        foreach (self::EXTENSIONS as $needed) {
            $common[] = "extension=$needed";
        }
        $plain = new self('plain', 'plain PHP', $common);
        $jit = new self('jit', 'plain PHP with the JIT', [
            ...$common,
            'zend_extension=opcache',
            'opcache.enable_cli=1',
            'opcache.file_update_protection=0',
            'opcache.jit=tracing',
            'opcache.jit_buffer_size=64M',
        ]);
        $full = ["extension=$extension"];
        $light = [...$full, 'cowtrace.mode=light'];
        $saved = [...$full, "cowtrace.output=$scratch/report.json"];
        $xdebug = [
            "zend_extension=$profilers/xdebug.so",
            'xdebug.mode=profile',
            "xdebug.output_dir=$scratch",
            'xdebug.profiler_output_name=xdebug.out',
            'xdebug.use_compression=0',
        ];
        $table = [
            'full' => ['`full`, tracing', $full, 'cowtrace', $plain],
            'no-calls' => ['`full`, with `calls` off', [...$full, 'cowtrace.calls=0'], 'cowtrace', $plain],
            'memory' => ['`full`, with `memory` on', [...$full, 'cowtrace.memory=1'], 'cowtrace', $plain],
            'full-saved' => ['`full`, tracing and saving the report', $saved, 'none', $plain],
            'full-idle' => ['`full`, not started', $full, 'none', $plain],
            'light' => ['`light`, tracing', $light, 'cowtrace', $plain],
            'light-idle' => ['`light`, not started', $light, 'none', $plain],
            'off' => ['`off`', [...$full, 'cowtrace.mode=off'], 'none', $plain],
            'light-jit' => ['`light`, tracing, JIT against JIT', $light, 'cowtrace', $jit],
            'excimer' => ['Excimer, 1 ms period', ["extension=$profilers/excimer.so"], 'excimer', $plain],
            'tideways' => ['Tideways XHProf', ["extension=$profilers/tideways_xhprof.so"], 'tideways', $plain],
            'xdebug' => ["Xdebug's profiler", $xdebug, 'none', $plain],
        ];
        $setups = [];
        foreach ($table as $name => [$title, $settings, $profiler, $baseline]) {
            $setups[$name] = new self($name, $title, [...$baseline->settings, ...$settings], $profiler, $baseline);
        }

        return $setups;
    }

    /**
     * @param array<string, self> $setups
     * @return array<string, self> their baselines, then themselves
     */
    public static function withBaselines(array $setups): array
    {
        return array_column(array_column($setups, 'baseline'), null, 'name') + $setups;
    }
}
