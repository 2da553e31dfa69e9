<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** The comparisons. Each yields a sentence for each difference, and counts what it compared. */
final class Checks
{
    private const PREDICTED_KINDS = ['write', 'foreach', 'reference', 'operator'];
    /** The allocator keeps a list of its blocks above this size, and takes the entries from itself. */
    private const HUGE_BLOCK = 2 * 1024 * 1024 - 4096;
    private const HUGE_BLOCK_RECORD = PHP_VERSION_ID < 80600 ? 24 : 32;

    /** @var array<string, int> */
    public array $compared = [];

    /** @return iterable<string> */
    public function output(string $without, string $with): iterable
    {
        if ($without !== $with) {
            $expected = explode("\n", $without);
            $actual = explode("\n", $with);
            $index = substr_count($without, "\n", 0, strspn($without ^ $with, "\0"));
            yield sprintf('output line %d is "%.200s", not "%.200s"', $index + 1, $actual[$index], $expected[$index]);
        }
    }

    /**
     * Without the probe, every site that the handlers claim to see is the same, and no other appears.
     *
     * @param list<string> $lines the program
     * @param list<array<string, mixed>> $probed
     * @param list<array<string, mixed>> $predicted
     * @return iterable<string>
     */
    public function prediction(array $lines, array $probed, array $predicted): iterable
    {
        $seen = self::amounts($probed);
        $claimed = self::amounts(array_filter($probed, fn (array $site): bool => self::isClaimed($site, $lines)));
        // A built-in whose copy the probe would have seen first may show as a rebuild instead.
        $said = self::amounts(array_filter($predicted, self::isByOpcode(...)));
        foreach (array_keys($claimed + $said) as $site) {
            $this->count('predicted sites');
            if (($seen[$site] ?? null) !== ($said[$site] ?? null)) {
                yield sprintf('%s: predicted %s, probed %s', $site, $said[$site] ?? 'none', $seen[$site] ?? 'none');
            }
        }
    }

    /** @return iterable<string> */
    public function duplications(int $full, int $light): iterable
    {
        $this->count('totals of light mode');
        if ($full !== $light) {
            yield "light mode counted $light duplications, full mode $full";
        }
    }

    /**
     * @param list<int> $without what memory_get_usage() had grown by at each look
     * @param list<int> $with
     * @return iterable<string>
     */
    public function usage(array $without, array $with): iterable
    {
        $this->count('runs of memory_get_usage()');
        foreach (array_slice(array_diff_assoc($with, $without), 0, 1, true) as $look => $bytes) {
            yield "at look $look the program had taken $bytes bytes, and $without[$look] without the option";
        }
    }

    /**
     * From PHP 8.4 on the engine's name for a closure has a path in it, which would differ between machines.
     *
     * @param list<array<string, mixed>> $sites
     * @return iterable<string>
     */
    public function names(array $sites): iterable
    {
        foreach ($sites as $site) {
            foreach (preg_grep('/\{closure[^}]|\.php/', [$site['function'] ?? '', ...$site['holders']]) as $name) {
                yield "line $site[line]: the name \"$name\" has a place in it";
            }
        }
    }

    /**
     * The bytes reported for a measured line are what memory_get_usage() grew by.
     *
     * @param array<int, int> $allocated by line
     * @param list<array<string, mixed>> $sites
     * @return iterable<string>
     */
    public function memory(array $allocated, array $sites): iterable
    {
        foreach ($allocated as $line => $bytes) {
            $this->count($bytes > 0 ? 'measured copies' : 'measured writes in place');
            $reported = array_sum(array_column(self::onLine($sites, $line), 'bytes'));
            if ($reported + ($reported > self::HUGE_BLOCK ? self::HUGE_BLOCK_RECORD : 0) !== $bytes) {
                yield "line $line: reported $reported bytes, PHP allocated $bytes";
            }
        }
    }

    /**
     * A scene's write is one copy of the planted kind, whose holders are the planted ones and no others.
     *
     * @param list<string> $lines the program
     * @param list<array<string, mixed>> $sites
     * @return iterable<string>
     */
    public function holders(array $lines, array $sites, Configuration $configuration): iterable
    {
        // Under preloading the code of later programs is loaded too, which uses up the scan's budget.
        $crowded = $configuration->has('preloading');
        foreach (preg_grep('~// planted: ~', $lines) as $index => $text) {
            $line = $index + 1;
            $planted = explode('// planted: ', $text)[1];
            $found = self::onLine($sites, $line);
            $gaveUp = preg_grep('/^unknown .*budget/', $found[0]['holders'] ?? []) !== [];
            if ($crowded && $gaveUp && str_contains($planted, '; static ')) {
                $this->count('preloaded statics beyond the scan budget');
                continue;
            }
            if ($configuration->has('no calls') && str_contains($planted, 'hooked->')) {
                $this->count('appends through getters, unseen without calls');
                continue;
            }
            $this->count('scenes');
            if (!self::matchesPlanted($found, ...explode('; ', $planted))) {
                $described = array_map(
                    fn (array $site): string => implode('; ', ["$site[count] $site[kind]", ...$site['holders']]),
                    $found,
                );
                yield "line $line: planted \"$planted\", reported \"" . (implode(' and ', $described) ?: 'none') . '"';
            }
        }
    }

    public function count(string $what): void
    {
        $this->compared[$what] = ($this->compared[$what] ?? 0) + 1;
    }

    /** @param list<array<string, mixed>> $sites */
    private static function matchesPlanted(array $sites, string $kind, string ...$holders): bool
    {
        if ($kind === 'none') {
            return $sites === [];
        }
        if (count($sites) !== 1 || $sites[0]['count'] !== 1 || $sites[0]['kind'] !== $kind) {
            return false;
        }
        foreach ($holders as $holder) {
            [$holderKind, $name] = explode(' ', $holder) + [1 => ''];
            if (preg_grep("/^$holderKind .*" . preg_quote($name, '/') . '/', $sites[0]['holders']) === []) {
                return false;
            }
        }

        return count($holders) === count($sites[0]['holders']);
    }

    /**
     * @param array<string, mixed> $site
     * @param list<string> $lines
     */
    private static function isClaimed(array $site, array $lines): bool
    {
        if (self::isInProgram($site) && str_ends_with($lines[$site['line'] - 1], '// unclaimed')) {
            return false;
        }

        return $site['via'] === 'FETCH_GLOBALS'
            || (self::isByOpcode($site) && in_array($site['kind'], self::PREDICTED_KINDS, true));
    }

    /** @param array<string, mixed> $site */
    private static function isByOpcode(array $site): bool
    {
        return $site['via'] === strtoupper($site['via']);
    }

    /**
     * @param array<array<string, mixed>> $sites
     * @return array<string, string>
     */
    private static function amounts(array $sites): array
    {
        $amounts = [];
        foreach ($sites as $site) {
            $place = self::isInProgram($site) ? "line $site[line]" : "$site[file]:$site[line]";
            $amounts["$place, $site[type] $site[kind] by $site[via]"] = "$site[bytes] bytes in $site[count]";
        }

        return $amounts;
    }

    /**
     * @param list<array<string, mixed>> $sites
     * @return list<array<string, mixed>>
     */
    private static function onLine(array $sites, int $line): array
    {
        return array_values(
            array_filter($sites, fn (array $site): bool => $site['line'] === $line && self::isInProgram($site)),
        );
    }

    /** @param array<string, mixed> $site */
    private static function isInProgram(array $site): bool
    {
        return str_ends_with($site['file'], '.php');
    }
}
