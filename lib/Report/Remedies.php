<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** A remedy over several reports. A condition is established only if each of them has established it. */
final class Remedies
{
    private const UNSEEN = ['same-in-every-run' => 'the line does the same in the other runs'];

    /**
     * @param array<string, mixed> $site with the remedy that is kept
     * @param array<string, mixed> $other the same site in another report
     * @return array<string, mixed>
     */
    public static function join(array $site, array $other): array
    {
        if (isset($site['proved'])) {
            $site['proved'] = $site['proved'] && ($other['proved'] ?? false);
        }
        if (!isset($site['remedy'])) {
            return $site;
        }
        $same = ($other['remedy']['id'] ?? null) === $site['remedy']['id'];
        $own = self::conditions($site['remedy']);
        $added = array_diff_key($same ? self::conditions($other['remedy']) : self::UNSEEN, $own);
        $site['remedy']['conditions'] = array_map(strval(...), array_keys($own + $added));
        $site['remedy']['condition_texts'] = array_values($own + $added);
        $site['proved'] = $own + $added === [];
        if ($added !== []) {
            $site['advice'] .= ' Another run adds the condition that ' . implode(', and that ', $added) . '.';
        }
        return $site;
    }

    /**
     * @param array<string, mixed> $remedy
     * @return array<string, string> the words for each code
     */
    private static function conditions(array $remedy): array
    {
        $words = [];
        foreach ($remedy['conditions'] as $index => $code) {
            $words[$code] = $remedy['condition_texts'][$index] ?? $code;
        }
        return $words;
    }
}
