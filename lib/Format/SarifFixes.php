<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Printable;
use Cowtrace\Fix\Diff\Unified;
use Cowtrace\Fix\Suggestions;

/** A result's `fixes`: its patch, if that is proved. Whole lines are replaced, so no encoding has a say in a column. */
final class SarifFixes
{
    private readonly Suggestions $suggestions;

    /**
     * @param array<string, mixed> $report
     * @param \Closure(string): array<string, string> $artifact gives a file's artifactLocation
     */
    public function __construct(array $report, private readonly \Closure $artifact)
    {
        $this->suggestions = new Suggestions($report);
    }

    /**
     * @param array<string, mixed> $row a site or a finding
     * @return array<string, mixed> what to add to its result
     */
    public function of(array $row): array
    {
        $patch = $this->suggestions->for($row);
        if ($patch === null || !$patch->isProved()) {
            return [];
        }
        $changes = [];
        foreach ($patch->changes->edits as $path => $edits) {
            $blocks = Unified::blocks($patch->changes->originals[$path], $edits);
            $replacements = array_map(self::replacement(...), $blocks);
            if (!str_starts_with($path, '/') || in_array(null, $replacements, true)) {
                return [];
            }
            $changes[] = ['artifactLocation' => ($this->artifact)($path), 'replacements' => $replacements];
        }
        $description = ['text' => "Follow the remedy \"{$patch->remedy?->id}\"."];
        return ['fixes' => [['description' => $description, 'artifactChanges' => $changes]]];
    }

    /**
     * @param array{int, list<string>, list<string>} $block
     * @return ?array<string, mixed> null if the text is not UTF-8
     */
    private static function replacement(array $block): ?array
    {
        [$index, $old, $new] = $block;
        // A byte order mark comes before the first column.
        $text = (string) preg_replace('/^\xEF\xBB\xBF/', '', implode('', $new));
        $end = $old === [] || str_ends_with(implode('', $old), "\n")
            ? ['endLine' => $index + count($old) + 1, 'endColumn' => 1]
            : ['endLine' => $index + count($old)];
        return Printable::utf8($text) !== $text ? null : [
            'deletedRegion' => ['startLine' => $index + 1, 'startColumn' => 1] + $end,
            'insertedContent' => ['text' => $text],
        ];
    }
}
