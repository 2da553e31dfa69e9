<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

use Cowtrace\Fix\Syntax\SourceFile;
use Cowtrace\Report\Paths;

/** The folder that the command works in. It never comes from a report, which is only data. */
final class Project
{
    public const MAX_FILES = 20_000;

    private const MAX_ENTRIES = 200_000;
    private const PHP_FILE = '/\.(php\d?|inc|phtml|module|install|theme)$/D';
    private const PHAR = 'phar://';

    /** @var array<string, SourceFile> */
    private array $sources = [];
    /** @var array<string, ?list<string>> */
    private array $listings = [];
    /** @var array<string, array<string, array<string>>> by folder and pattern */
    private array $matches = [];
    /** @var array<string, array<string, mixed>> */
    private array $manifests = [];

    /** @param int $bytesToParse no further file is parsed after this much, as a tree takes 200 times as many */
    public function __construct(public readonly string $root, private int $bytesToParse = 5 * 1024 * 1024)
    {
    }

    public function source(string $path): SourceFile
    {
        if (!isset($this->sources[$path])) {
            $this->sources[$path] = $this->bytesToParse > 0
                ? SourceFile::read($path)
                : throw new Declined('too much code has been parsed already; trace again after the other patches');
            $this->bytesToParse -= strlen($this->sources[$path]->text);
        }
        return $this->sources[$path];
    }

    public function whyUnwritable(Patch $patch): ?string
    {
        return array_values(array_filter(array_map($this->whyForeign(...), $patch->changes->paths())))[0] ?? null;
    }

    /** Such as "src/Cart.php:14". */
    public function place(string $path, int $line): string
    {
        return Paths::place(['file' => $path, 'line' => $line], $this->root);
    }

    /** Why a file is not the project's to change; null if it is. */
    public function whyForeign(string $path): ?string
    {
        if (str_starts_with($path, self::PHAR)) {
            return 'in a phar';
        }
        $real = (string) realpath($path);
        if ($this->root === '/' || !str_starts_with($real, "$this->root/")) {
            return 'outside the project';
        }
        $vendor = $this->manifest($this->root)['config']['vendor-dir'] ?? null;
        $vendor = realpath("$this->root/" . (is_string($vendor) ? $vendor : 'vendor'));
        $installed = str_contains(substr($real, strlen($this->root)), '/vendor/')
            || ($vendor !== false && str_starts_with($real, "$vendor/"))
            || preg_match('~^(.*/vendor)/~', "$this->root/", $above) && is_dir("$above[1]/composer");
        return $installed ? 'under vendor/' : null;
    }

    /** A file's name in a diff: from the project's folder, from the top of its phar, or else from /. */
    public function nameOf(string $path): string
    {
        if (str_starts_with($path, self::PHAR)) {
            $archive = Paths::physical(['file' => $path, 'line' => null])['file'] ?? '';
            return ltrim(substr($path, strlen(self::PHAR . $archive)), '/');
        }
        return ltrim(str_starts_with($path, "$this->root/") ? substr($path, strlen($this->root)) : $path, '/');
    }

    /** The oldest PHP that the nearest composer.json allows, as in PHP_VERSION_ID; null if it does not say. */
    public function oldestPhp(string $path): ?int
    {
        $manifest = $this->manifest($this->packageOf($path) ?? $this->root);
        $allowed = $manifest['require']['php'] ?? $manifest['config']['platform']['php'] ?? null;
        if (!is_string($allowed)) {
            return null;
        }
        $lower = (string) preg_replace('/(<=?|!=| - )\s*[\d.*]+/', '', $allowed);
        preg_match_all('/(?<![\d.])(\d+)(?:\.(\d+))?/', $lower, $versions, PREG_SET_ORDER);
        $ids = array_map(static fn (array $one): int => (int) $one[1] * 10000 + (int) ($one[2] ?? 0) * 100, $versions);
        return $ids === [] ? null : min($ids);
    }

    /**
     * The PHP files that have some words in them: the project's own, and those of the package that $near is in.
     *
     * @return ?list<string> null if there are too many to search
     */
    public function search(string $pattern, string $near): ?array
    {
        $files = [];
        $fits = static fn (string $file): bool => preg_match($pattern, (string) @file_get_contents($file)) === 1;
        $package = $this->whyForeign($near) === null ? $this->root : $this->packageOf($near) ?? dirname($near);
        foreach (array_unique([$this->root, $package]) as $folder) {
            $listing = array_key_exists($folder, $this->listings) ? $this->listings[$folder] : self::list($folder);
            if (($this->listings[$folder] = $listing) === null) {
                return null;
            }
            array_push($files, ...$this->matches[$folder][$pattern] ??= array_filter($listing, $fits));
        }
        return array_values(array_unique([...array_filter([$near], $fits), ...$files]));
    }

    private function packageOf(string $path): ?string
    {
        for ($folder = dirname($path); strlen($folder) > 1 && $folder !== 'phar:'; $folder = dirname($folder)) {
            if (@is_file("$folder/composer.json")) {
                return $folder;
            }
        }
        return null;
    }

    /** @return array<string, mixed> */
    private function manifest(string $folder): array
    {
        $file = "$folder/composer.json";
        return $this->manifests[$folder] ??= @is_file($file)
            ? (array) json_decode(ltrim((string) @file_get_contents($file), "\xEF\xBB\xBF"), true)
            : [];
    }

    /** @return ?list<string> */
    private static function list(string $top): ?array
    {
        $files = [];
        $entries = 0;
        for ($folders = [$top]; $folders !== [];) {
            $folder = array_pop($folders);
            foreach (@scandir($folder) ?: [] as $name) {
                $path = "$folder/$name";
                if (++$entries > self::MAX_ENTRIES || count($files) > self::MAX_FILES) {
                    return null;
                } elseif ($name[0] === '.' || $name === 'vendor' || $name === 'node_modules' || is_link($path)) {
                    continue;
                } elseif (is_dir($path)) {
                    $folders[] = $path;
                } elseif (is_file($path) && (preg_match(self::PHP_FILE, $name) || self::isScript($path))) {
                    $files[] = $path;
                }
            }
        }
        return $files;
    }

    /** Such as artisan or bin/console. */
    private static function isScript(string $path): bool
    {
        return !str_contains(basename($path), '.')
            && preg_match('/^(#!.*php|<\?php)/', (string) @file_get_contents($path, length: 64)) === 1;
    }
}
