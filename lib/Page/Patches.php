<?php

declare(strict_types=1);

namespace Cowtrace\Page;

use Cowtrace\Fix\Diff\Unified;
use Cowtrace\Fix\Suggestions;

/** The patches of sites and findings. */
final class Patches
{
    private readonly Suggestions $suggestions;

    /** @param array<string, mixed> $report */
    public function __construct(array $report)
    {
        $this->suggestions = new Suggestions($report);
    }

    /**
     * @param array<string, mixed> $row
     * @return ?array{lines: list<string>, conditions: list<string>}
     */
    public function of(array $row): ?array
    {
        $patch = $this->suggestions->for($row);
        $plain = static fn (string $line): string => str_replace("\t", '    ', rtrim($line, "\r\n"));
        return $patch === null ? null : [
            'lines' => array_map($plain, Unified::lines(Unified::of($patch->changes, $this->suggestions->project))),
            'conditions' => array_values($patch->conditions),
        ];
    }
}
