<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Printable;
use Cowtrace\Report\Names;
use Cowtrace\Report\Paths;
use Cowtrace\Report\Stacks;

/** A report as the towers of a flame graph: functions from the outermost in, then the site. */
final class FlamePaths
{
    public const DROPPED = '[sites that found no room]';

    /**
     * The costs add up to the report's totals.
     *
     * @param array<string, mixed> $report
     * @return \Generator<array{names: list<string>, site: ?int, count: int, bytes: int}>
     */
    public static function of(array $report): \Generator
    {
        $root = $report['run']['root'];
        $frames = array_map(static fn (array $frame): string => self::function($frame, $root), $report['frames']);
        foreach ($report['sites'] as $index => $site) {
            $leaf = Printable::line(Names::operation($site) . ' at ' . Paths::place($site, $root));
            $top = [self::function($site, $root), $leaf];
            foreach (Stacks::of($site, $report['frames']) as $stack) {
                $callers = array_map(static fn (int $frame): string => $frames[$frame], $stack['callers']);
                yield ['names' => [...array_reverse($callers), ...$top], 'site' => $index] + $stack;
            }
        }
        ['dropped_copies' => $count, 'dropped_bytes' => $bytes] = $report['totals'];
        if ($count > 0) {
            yield ['names' => [self::DROPPED], 'site' => null, 'count' => $count, 'bytes' => $bytes];
        }
    }

    /** @param array<string, mixed> $place */
    private static function function(array $place, ?string $root): string
    {
        $needsFile = Names::isAnonymous($place['function']) && $place['file'] !== null;
        $file = $needsFile ? ' in ' . Paths::relative($place['file'], $root) : '';
        return Printable::line(Names::function($place) . $file);
    }
}
