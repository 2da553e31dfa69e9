<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

use Cowtrace\Fix\Rewrite\Rewrites;
use Cowtrace\Fix\Syntax\Parser;
use Cowtrace\Php\Extension;

/** Patches for a report that is only shown. There are none without php-parser, and nothing fails for that. */
final class Suggestions
{
    /** Each may parse a file, or search the project. */
    private const MOST = 100;
    private const BYTES_TO_PARSE = 1024 * 1024;

    public readonly Project $project;
    private readonly Planner $planner;
    private int $asked = 0;

    /** @param array<string, mixed> $report */
    public function __construct(array $report)
    {
        $root = (string) $report['run']['root'];
        $root = preg_match('~^/[^\0]*$~D', $root) ? $root : (string) getcwd();
        $this->project = new Project($root, self::BYTES_TO_PARSE);
        $this->planner = new Planner($this->project, $report);
    }

    /** @param array<string, mixed> $row a site or a finding */
    public function for(array $row): ?Patch
    {
        $remedy = Remedy::of($row);
        if ($remedy === null || Rewrites::for($remedy->id) === null || ++$this->asked > self::MOST) {
            return null;
        }
        try {
            return Extension::isLoaded() && Parser::isPresent() ? $this->planner->patch($remedy) : null;
        } catch (Declined) {
            return null;
        }
    }
}
