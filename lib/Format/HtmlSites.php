<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Quantity;
use Cowtrace\Report\Names;
use Cowtrace\Report\Paths;
use Cowtrace\Report\Source;
use Cowtrace\Report\Stacks;
use Cowtrace\Report\Sum;

/** A site on the HTML page: its entry in the ranking, and its details. */
final class HtmlSites
{
    private const CONTEXT_LINES = 5;
    private const CALLERS = 5;
    private const FLAGS = [
        'exhausted_memory' => ['span.flag.bad', 'exhausted memory_limit'],
        'quadratic' => ['span.flag.bad', 'growing'],
        'needed' => ['span.flag', 'needed'],
    ];

    private readonly Source $source;
    /** @var array<string, array<int, int>> the bytes copied, by file and line */
    private array $lineBytes = [];

    /** @param array<string, mixed> $report */
    public function __construct(private readonly array $report)
    {
        $this->source = new Source();
        foreach ($report['sites'] as ['file' => $file, 'line' => $line, 'bytes' => $bytes]) {
            $this->lineBytes["$file"][(int) $line] = ($this->lineBytes["$file"][(int) $line] ?? 0) + $bytes;
        }
    }

    public function entry(int $index): Tag
    {
        $site = $this->report['sites'][$index];
        $share = Quantity::share($site['bytes'], $this->report['totals']['bytes']);
        $short = Paths::place(['file' => basename($site['file'] ?? '?')] + $site, null);
        return Tag::of('li', Tag::of('a', [
            Tag::of('span.rank', (string) ($index + 1)),
            Tag::of('span.cost', [Tag::of('b', Quantity::cost($site)), self::flags($site)]),
            Tag::of('span.share', $share),
            Tag::of('span.place', $short . '  ' . Names::function($site)),
            Tag::of('span.meter', null, ['style' => 'width: ' . ltrim($share, '<')]),
        ], ['href' => '#' . self::id($index), 'title' => $this->place($site)]));
    }

    public function details(int $index): Tag
    {
        $site = $this->report['sites'][$index];
        $largest = Quantity::size($site['max_bytes']);
        return Tag::of('article', [
            Tag::of('h2', [($index + 1) . '. ' . $this->place($site), self::flags($site)]),
            Tag::of('p.what', [
                Tag::of('code', Names::function($site)),
                ' copied ' . Quantity::cost($site) . ' of ',
                Tag::of('code', Names::operation($site)),
                ", at most $largest at a time.",
                $site['quadratic'] ? ' The copies grow with their number, so the cost is quadratic.' : null,
            ]),
            $site['advice'] ? Tag::of('div.advice', [
                Tag::of('h3', $site['needed'] ?? false ? 'Nothing to change' : 'What to change'),
                Tag::of('p', $site['advice']),
                $site['cause'] ? Tag::of('p.hint', "Cause: {$site['cause']}") : null,
            ]) : null,
            $this->excerpt($site),
            $site['holders'] === [] ? null : [
                Tag::of('h3', 'Who else held the value'),
                Tag::of('ul.holders', array_map($this->holder(...), $site['holders'])),
            ],
            $this->callers($site),
        ], ['id' => self::id($index)]);
    }

    private static function id(int $index): string
    {
        return 'site-' . ($index + 1);
    }

    /**
     * @param array<string, mixed> $site
     * @return list<Tag>
     */
    private static function flags(array $site): array
    {
        $set = array_intersect_key(self::FLAGS, array_filter($site));
        return array_map(static fn (array $flag): Tag => Tag::of(...$flag), array_values($set));
    }

    /** @param array<string, mixed> $site */
    private function excerpt(array $site): Tag
    {
        ['file' => $file, 'line' => $line] = $site;
        if ($this->source->line($file, $line) === null) {
            return Tag::of('p.hint', str_ends_with($file ?? '', "eval()'d code")
                ? 'This code was made by eval(), so there is no source to show.'
                : 'The source was not found. If the project has moved, use --source.');
        }
        $holding = array_filter($site['holders'], static fn (array $holder): bool => $holder['file'] === $file);
        $holderLines = array_column($holding, 'line');
        $rows = [];
        foreach (range(max(1, $line - self::CONTEXT_LINES), $line + self::CONTEXT_LINES) as $number) {
            $code = $this->source->line($file, $number);
            $bytes = $this->lineBytes[$file][$number] ?? null;
            $holds = in_array($number, $holderLines, true);
            $rows[] = $code === null ? null : Tag::of($number === $line ? 'tr.copy' : ($holds ? 'tr.holder' : 'tr'), [
                Tag::of('td.note', $bytes === null ? ($holds ? 'holder' : null) : Quantity::size($bytes)),
                Tag::of('td.number', (string) $number),
                Tag::of('td.code', $code),
            ]);
        }
        return Tag::of('div.source', Tag::of('table', $rows));
    }

    /** @param array<string, mixed> $holder */
    private function holder(array $holder): Tag
    {
        $code = $this->source->line($holder['file'], $holder['line']);
        return Tag::of('li', [
            Tag::of('code', Names::holder($holder)),
            Tag::of('span.hint', ' ' . implode(', ', array_filter([
                $holder['kind'],
                isset($holder['function']) ? 'in ' . Names::function($holder) : null,
                $holder['file'] === null ? null : 'at ' . $this->place($holder),
                $holder['earlier'] ?? false ? 'at some of the copies' : null,
            ]))),
            $code === null ? null : Tag::of('div.code', trim($code)),
        ]);
    }

    /**
     * @param array<string, mixed> $site
     * @return list<mixed>
     */
    private function callers(array $site): array
    {
        // One row for each calling line, which opens on the heaviest stack through it.
        $rows = [];
        $heavier = static fn (array $a, array $b): int => $b['bytes'] <=> $a['bytes'];
        $stacks = Stacks::of($site, $this->report['frames']);
        usort($stacks, $heavier);
        foreach ($stacks as $stack) {
            if ($stack['callers'] !== [] || isset($stack['native'])) {
                $line = $stack['callers'][0] ?? 'none';
                $rows[$line] = isset($rows[$line]) ? Sum::of($rows[$line], $stack, ['count', 'bytes']) : $stack;
            }
        }
        usort($rows, $heavier);
        $rest = count($rows) - self::CALLERS;
        return $rows === [] ? [] : [
            Tag::of('h3', 'Called from'),
            array_map($this->stack(...), array_slice($rows, 0, self::CALLERS)),
            $rest > 0 ? Tag::of('p.hint', Quantity::of($rest, 'more caller') . ' in the flame graph.') : null,
        ];
    }

    /** @param array<string, mixed> $stack */
    private function stack(array $stack): Tag
    {
        $item = fn (int $index): Tag => Tag::of('li', $this->frame($index));
        return Tag::of('details', [
            Tag::of('summary', [
                Tag::of('b', Quantity::cost($stack)),
                $stack['callers'] === [] ? null : [' ', $this->frame($stack['callers'][0])],
            ]),
            Tag::of('p.hint', 'The heaviest stack:'),
            Tag::of('ol', array_map($item, $stack['callers'])),
            isset($stack['native'])
                ? [Tag::of('p.hint', 'Inside PHP:'), Tag::of('ol', array_map($item, $stack['native']))]
                : null,
        ]);
    }

    /** @return list<mixed> */
    private function frame(int $index): array
    {
        $frame = $this->report['frames'][$index];
        $place = $frame['file'] === null ? null : Tag::of('span.hint', ' ' . $this->place($frame));
        return [Tag::of('code', Names::function($frame)), $place];
    }

    /** @param array<string, mixed> $place */
    private function place(array $place): string
    {
        return Paths::place($place, $this->report['run']['root']);
    }
}
