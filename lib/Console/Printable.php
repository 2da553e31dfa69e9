<?php

declare(strict_types=1);

namespace Cowtrace\Console;

/** Keeps a name from a traced program or a command line from acting on whatever shows it. */
final class Printable
{
    /** Control characters, line separators, and the marks that reorder text. */
    private const ACTIVE = '/[\p{Cc}\x{2028}-\x{202E}\x{2066}-\x{2069}]/u';

    /** One line of UTF-8, with those characters spelled as the summary spells them: \x1B. */
    public static function line(string $text): string
    {
        return preg_replace_callback(self::ACTIVE, self::spell(...), self::utf8($text));
    }

    /** Bytes that are not UTF-8 become U+FFFD, as they do in a saved report. */
    public static function utf8(string $bytes): string
    {
        return json_decode(json_encode($bytes, JSON_INVALID_UTF8_SUBSTITUTE));
    }

    /** @param array{string} $match */
    private static function spell(array $match): string
    {
        return str_replace('%', '\x', rawurlencode($match[0]));
    }
}
