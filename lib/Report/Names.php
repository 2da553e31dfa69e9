<?php

declare(strict_types=1);

namespace Cowtrace\Report;

use Cowtrace\Console\Printable;

/** What sites, functions and holders are called in output. */
final class Names
{
    /**
     * "Index::add()", "{closure}" or "{main}".
     *
     * @param array{function: ?string} $place
     */
    public static function function(array $place): string
    {
        $name = $place['function'] ?: '[unknown]';
        return preg_match('/[}\]]$/D', $name) ? $name : "$name()";
    }

    /**
     * A name that no other function has: "Index::add()", or "{closure} in src/Index.php".
     *
     * @param array{function: ?string, file: ?string} $place
     */
    public static function frame(array $place, ?string $root): string
    {
        $needsFile = self::isAnonymous($place['function']) && $place['file'] !== null;
        $file = $needsFile ? ' in ' . Paths::relative($place['file'], $root) : '';
        return Printable::line(self::function($place) . $file);
    }

    /** Without the path and line that PHP 8.4 and later give a closure's name, and that older reports hold. */
    public static function stable(?string $function): ?string
    {
        return $function === null ? null : preg_replace('/\{closure:.*/s', '{closure}', $function);
    }

    /** Whether the name alone does not tell one function from another. */
    public static function isAnonymous(?string $function): bool
    {
        return $function === null || str_contains($function, '{');
    }

    /**
     * "array $rows (ASSIGN_DIM)".
     *
     * @param array<string, mixed> $site
     */
    public static function operation(array $site): string
    {
        return rtrim("{$site['type']} {$site['variable']}") . " ({$site['via']})";
    }

    /**
     * The names of a site's holders, with the function where a name alone could mean two things.
     *
     * @param array<string, mixed> $site
     * @return list<string>
     */
    public static function holders(array $site): array
    {
        $uses = array_count_values([(string) $site['variable'], ...array_map(self::holder(...), $site['holders'])]);
        return array_map(static fn (array $holder): string => self::holder($holder) . (
            $uses[self::holder($holder)] > 1 && isset($holder['function']) ? ' in ' . self::function($holder) : ''
        ), $site['holders']);
    }

    /**
     * "$this->terms", or the holder's kind where it has no name.
     *
     * @param array<string, mixed> $holder
     */
    public static function holder(array $holder): string
    {
        return $holder['name'] ?: $holder['kind'];
    }
}
