<?php

declare(strict_types=1);

/**
 * A site's remedy as data, on one line: its id, its operands that have a name or a line, and its open conditions.
 *
 * @param array<string, mixed> $site
 */
function remedyOf(array $site): string
{
    $remedy = $site['remedy'];
    if ($remedy === null) {
        return $site['proved'] ? 'needed' : 'needed on a condition';
    }
    $words = [$remedy['id']];
    foreach (array_filter($remedy['operands']) as $role => $operand) {
        $names = array_is_list($operand) ? array_column($operand, 'name') : [$operand['name'] ?? $operand['line']];
        $words[] = "$role=" . implode(',', $names);
    }
    $ending = $remedy['conditions'] ? 'if ' . implode(' ', $remedy['conditions']) : 'proved';

    return implode(' ', $words) . ($site['proved'] === !$remedy['conditions'] ? ", $ending" : ', WRONG proved');
}
