<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** Moves the copies made inside libraries to the innermost line outside them that led there. */
final class CallerCharge
{
    /**
     * @param array<string, mixed> $report
     * @param list<string> $folders
     */
    private function __construct(private readonly array $report, private readonly array $folders)
    {
    }

    /**
     * @param array<string, mixed> $report
     * @param list<string> $folders absolute, or relative to match at any depth, as "vendor" does
     * @return array<string, mixed>
     */
    public static function apply(array $report, array $folders): array
    {
        $charge = new self($report, $folders);
        foreach (SiteList::cases() as $list) {
            if (isset($report[$list->value])) {
                $table = new SiteTable();
                $table->add($charge->sites($list), array_keys($report['frames']), isset($report['memory']));
                $report[$list->value] = $table->rows();
                $report['totals']['dropped_stacks'] += $table->droppedStacks();
            }
        }
        if (isset($report['memory'])) {
            $report['memory']['lines'] = $charge->lines();
        }
        // The log does not say which stack an event had, so it cannot follow a site that is split.
        $report['totals']['dropped_events'] += count($report['events']);
        return Verdict::renewed(array_replace($report, ['events' => [], 'steps' => []]));
    }

    /** @return \Generator<array<string, mixed>> */
    private function sites(SiteList $list): \Generator
    {
        foreach ($list->in($this->report) as $site) {
            yield from $this->isOwn($site['file']) ? [$site] : $this->split($site);
        }
    }

    /** @return list<array<string, mixed>> the lines that allocated what was alive at the peak */
    private function lines(): array
    {
        $lines = [];
        foreach ($this->report['memory']['lines'] as $line) {
            foreach (Stacks::ofLine($line, $this->report['frames']) as $stack) {
                $own = $this->isOwn($line['file']) ? [] : $this->fromOwnCode($stack['callers']);
                $place = $own === [] ? [] : $this->report['frames'][$own[0]] + ['charged_from' => self::place($line)];
                $part = array_replace($line, $place, ['bytes' => 0, 'blocks' => 0, 'stacks' => []]);
                $key = Key::of($part, ['file', 'line', 'via']) . ($own === [] ? '' : 'moved');
                $cost = ['bytes' => $stack['bytes'], 'blocks' => $stack['count']];
                $lines[$key] ??= $part;
                $lines[$key] = Sum::of($lines[$key], $cost, ['bytes', 'blocks']);
                if (isset($stack['frames'])) {
                    $cut = $stack['cut'] ? ['cut' => true] : [];
                    $lines[$key]['stacks'][] = ['frames' => $own ?: $stack['frames']] + $cost + $cut;
                }
            }
        }
        usort($lines, static fn (array $a, array $b): int => $b['bytes'] <=> $a['bytes']);
        return $lines;
    }

    /**
     * One part for each calling line, and one that stays for the stacks that never leave the library.
     *
     * @param array<string, mixed> $site
     * @return array<array<string, mixed>>
     */
    private function split(array $site): array
    {
        $parts = [];
        foreach (Stacks::of($site, $this->report['frames']) as $stack) {
            $own = $this->fromOwnCode($stack['callers']);
            $caller = $own[0] ?? 'none';
            $part = $parts[$caller] ?? array_replace(
                $own === [] ? $site : $this->movedTo($this->report['frames'][$caller], $site),
                ['count' => 0, 'bytes' => 0, 'estimated_seconds' => 0.0, 'stacks' => []]
            );
            unset($parts[$caller], $stack['callers']);
            if (isset($stack['frames'])) {
                $part['stacks'][] = array_replace($stack, ['frames' => $own ?: $stack['frames']]);
            }
            $part['estimated_seconds'] += $stack['seconds'];
            $parts[$caller] = Sum::of($part, $stack, ['count', 'bytes']);
        }
        foreach ($parts as $caller => $part) {
            $parts[$caller]['max_bytes'] = min($site['max_bytes'], $part['bytes']);
            if (isset($site['live_bytes'])) {
                $share = min(1, $part['bytes'] / max(1, $site['bytes']));
                $parts[$caller]['live_bytes'] = (int) round($site['live_bytes'] * $share);
            }
        }
        return $parts;
    }

    /**
     * @param array<string, mixed> $frame
     * @param array<string, mixed> $site
     * @return array<string, mixed>
     */
    private function movedTo(array $frame, array $site): array
    {
        $origin = Names::function($site) . ' at ' . Paths::place($site, $this->report['run']['root']);
        // Where several sites move to one line, the table keeps the advice of the largest.
        $advice = "Copied in a library, most of all in $origin. {$site['advice']}";
        return array_replace($site, $frame, ['advice' => rtrim($advice), 'charged_from' => self::place($site)]);
    }

    /**
     * @param array<string, mixed> $row
     * @return array{file: ?string, line: ?int, function: ?string}
     */
    private static function place(array $row): array
    {
        return ['file' => $row['file'], 'line' => $row['line'], 'function' => $row['function']];
    }

    /**
     * @param list<int> $callers
     * @return list<int>
     */
    private function fromOwnCode(array $callers): array
    {
        foreach ($callers as $depth => $index) {
            if ($this->isOwn($this->report['frames'][$index]['file'])) {
                return array_slice($callers, $depth);
            }
        }
        return [];
    }

    private function isOwn(?string $file): bool
    {
        // Code made by eval() or packed in a phar counts as part of the file that it came from.
        $file = preg_replace('~^phar://~', '', $file ?? '');
        // The project itself may lie below a folder called vendor.
        $inProject = '/' . Paths::relative($file, $this->report['run']['root']);
        foreach ($this->folders as $folder) {
            $folder = preg_replace('~^(\./)+|/+$~', '', $folder);
            $inside = str_starts_with($folder, '/')
                ? str_starts_with("$file/", "$folder/")
                : str_contains("$inProject/", "/$folder/");
            if ($inside) {
                return false;
            }
        }
        return $file !== '';
    }
}
