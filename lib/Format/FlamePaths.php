<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Printable;
use Cowtrace\Report\Names;
use Cowtrace\Report\Paths;
use Cowtrace\Report\SiteList;
use Cowtrace\Report\Stacks;

/** A report as the towers of a flame graph: functions from the outermost in, then the site. */
final class FlamePaths
{
    public const DROPPED = '[sites that found no room]';

    /**
     * The costs add up to the list's totals.
     *
     * @param array<string, mixed> $report
     * @return \Generator<array{names: list<string>, site: ?int, count: int, bytes: int, seconds: float}>
     */
    public static function of(array $report, SiteList $list = SiteList::Copies): \Generator
    {
        $root = $report['run']['root'];
        $frames = array_map(static fn (array $frame): string => Names::frame($frame, $root), $report['frames']);
        foreach ($list->in($report) as $index => $site) {
            $leaf = Printable::line(Names::operation($site) . ' at ' . Paths::place($site, $root));
            $top = [Names::frame($site, $root), $leaf];
            foreach (Stacks::of($site, $report['frames']) as $stack) {
                $callers = array_map(static fn (int $frame): string => $frames[$frame], $stack['callers']);
                yield ['names' => [...array_reverse($callers), ...$top], 'site' => $index] + $stack;
            }
        }
        $unlisted = $list->unlisted($report);
        if ($unlisted['count'] > 0) {
            yield ['names' => [self::DROPPED], 'site' => null] + $unlisted;
        }
    }
}
