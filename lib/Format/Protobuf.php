<?php

declare(strict_types=1);

namespace Cowtrace\Format;

/** The two kinds of protocol buffer field that pprof needs. */
final class Protobuf
{
    /** @param int ...$values 0 or more; several make a repeated field */
    public static function numbers(int $field, int ...$values): string
    {
        $tag = self::varint($field << 3);
        return implode(array_map(static fn (int $value): string => $tag . self::varint($value), $values));
    }

    /** A string, or a message. */
    public static function bytes(int $field, string $content): string
    {
        return self::varint($field << 3 | 2) . self::varint(strlen($content)) . $content;
    }

    private static function varint(int $value): string
    {
        return $value < 0x80 ? chr($value) : chr($value & 0x7F | 0x80) . self::varint($value >> 7);
    }
}
