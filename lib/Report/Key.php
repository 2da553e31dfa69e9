<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** What makes two rows of a table the same row. */
final class Key
{
    /**
     * @param array<string, mixed> $row
     * @param list<string> $fields
     */
    public static function of(array $row, array $fields): string
    {
        $values = [];
        foreach ($fields as $field) {
            $values[] = $row[$field] ?? null;
        }
        return serialize($values);
    }
}
