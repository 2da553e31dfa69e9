<?php

declare(strict_types=1);

namespace Cowtrace\Report;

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
     * "$this->terms", or the holder's kind where it has no name.
     *
     * @param array<string, mixed> $holder
     */
    public static function holder(array $holder): string
    {
        return $holder['name'] ?: $holder['kind'];
    }
}
