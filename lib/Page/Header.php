<?php

declare(strict_types=1);

namespace Cowtrace\Page;

use Cowtrace\Format\Tag;

/**
 * The top of the page: the verdict, links to what is behind it, and the run's main figures.
 * It is plain markup, so it shows in a viewer that runs no scripts.
 *
 * @phpstan-import-type Reason from Shapes
 * @phpstan-import-type Reference from Shapes
 * @phpstan-import-type Report from Shapes
 * @phpstan-import-type Verdict from Shapes
 * @phpstan-type Link array{tag: Tag, unit: 'seconds'|'bytes', weight: int|float}
 */
final class Header
{
    private const ENDINGS = ['memory-limit' => 'Ran out of memory', 'failed' => 'Ended early'];
    /** What stands before a reason's links, where the headline has said all that the reason's own text says. */
    private const LEADS = [
        'memory-limit' => 'At the limit', 'failed' => '',
        'copy-time' => 'Time', 'growth' => 'Growth', 'leak' => 'Leak', 'memory' => 'Memory',
    ];
    private const FIRST_LINKS = 3;
    /** Of the first link's cost. A link to less is folded away. */
    private const LEAST_SHARE = 0.05;

    /**
     * @param Report $report
     * @param Verdict $verdict
     */
    public function __construct(
        private readonly array $report,
        private readonly array $verdict,
        private readonly Sites $sites,
        private readonly ?Memory $memory,
        private readonly Files $files,
    ) {
    }

    public function title(): Tag
    {
        $script = basename($this->report['run']['script'] ?? 'report');
        return Tag::of('title', 'cowtrace: ' . implode(' · ', array_filter([$this->ending(), $script])));
    }

    public function render(): Tag
    {
        $tone = $this->ending() !== null ? '.bad' : ($this->verdict['verdict'] === [] ? '' : '.warn');
        $reasons = array_values(array_filter(array_map($this->reason(...), $this->verdict['reasons'])));
        return Tag::of('header', [
            Tag::of('p.run', [Tag::of('b', 'cowtrace'), ' ', $this->subject()]),
            Tag::of("div.verdict$tone", [
                $this->ending() === null ? null : Tag::of('p.ending', $this->ending()),
                $this->headline(),
                $reasons === [] ? Tag::of('p', $this->verdict['measured']) : Tag::of('ul.reasons', $reasons),
            ]),
            Tag::of('dl.figures', $this->figures()),
        ]);
    }

    /** The first sentence is the news, and each further one has a line of its own. */
    private function headline(): Tag
    {
        $sentences = $this->verdict['sentences'];
        $further = static fn (string $sentence): array => [' ', Tag::of('span.further', $sentence)];
        return Tag::of('h1', [$sentences[0], array_map($further, array_slice($sentences, 1))]);
    }

    private function ending(): ?string
    {
        return self::ENDINGS[$this->verdict['verdict'][0] ?? ''] ?? null;
    }

    private function subject(): string
    {
        $run = $this->report['run'];
        $unit = count($this->report['processes'] ?? []) === $run['requests'] ? 'processes' : 'requests';
        return implode(' · ', array_filter([
            $run['script'] === null ? null : $this->files->path(['file' => $run['script'], 'line' => null]),
            $run['label'],
            $run['requests'] > 1 ? cowtrace_format('count', $run['requests']) . " $unit" : null,
            "PHP {$this->report['php']}",
            "{$run['mode']} mode",
        ]));
    }

    /** @param Reason $reason */
    private function reason(array $reason): ?Tag
    {
        $comeLater = $reason['code'] === 'memory-limit'
            && array_intersect(['leak', 'memory'], $this->verdict['verdict']) !== [];
        [$links, $rest] = self::fold([
            ...$this->siteLinks($reason['sites']),
            ...$this->findingLinks($comeLater ? [] : $reason['findings']),
        ]);
        $links = [...$this->heapLinks($reason['code']), ...$links];
        $lead = self::LEADS[$reason['code']] ?? null;
        return $lead !== null && $links === [] ? null : Tag::of('li', [
            $lead === null ? $reason['text'] : Tag::of('b.lead', $lead),
            ' ',
            $links,
            $rest === [] ? null : Tag::of('details', [Tag::of('summary', count($rest) . ' more'), $rest]),
        ]);
    }

    /**
     * @param list<Reference> $references
     * @return list<Link>
     */
    private function siteLinks(array $references): array
    {
        $links = [];
        foreach (array_filter(array_map($this->sites->find(...), $references)) as ['id' => $id, 'site' => $site]) {
            $cost = cowtrace_format('seconds', $site['estimated_seconds']);
            $tag = self::link(['view' => 'lines', 'site' => $id], $this->files->label($site), $cost);
            $links[] = ['tag' => $tag, 'unit' => 'seconds', 'weight' => $site['estimated_seconds']];
        }
        return $links;
    }

    /**
     * @param list<int> $indexes
     * @return list<Link>
     */
    private function findingLinks(array $indexes): array
    {
        $links = [];
        foreach ($this->memory?->find($indexes) ?? [] as $id => $finding) {
            $leak = $finding['kind'] === 'leak';
            $place = $leak ? $finding['stored_at'] ?? $finding : $finding['loop_at'] ?? $finding;
            $name = $place['file'] === null ? $finding['kind'] : $this->files->label($place);
            $saving = ($leak ? (($finding['tentative'] ?? false) ? 'may leak ' : 'leaks ') : 'save ')
                . cowtrace_format('bytes', $finding['bytes']);
            $tag = self::link(['view' => 'memory', 'finding' => $id], $name, $saving);
            $links[] = ['tag' => $tag, 'unit' => 'bytes', 'weight' => $finding['bytes']];
        }
        return $links;
    }

    /** @return list<Tag> for the reasons that are about the heap as a whole, which may have no finding */
    private function heapLinks(string $code): array
    {
        if ($this->memory === null || !in_array($code, ['memory-limit', 'collector'], true)) {
            return [];
        }
        $links = [self::link(['view' => 'memory'], 'What holds the memory')];
        $largest = $code === 'memory-limit' ? $this->memory->largestLine() : null;
        if ($largest !== null) {
            $made = 'made ' . cowtrace_format('bytes', $largest['line']['bytes']);
            $name = $this->files->label($largest['line']);
            $links[] = self::link(['view' => 'memory', 'line' => $largest['id']], $name, $made);
        }
        return $links;
    }

    /**
     * @param list<Link> $links the heaviest of each unit first
     * @return array{list<Tag>, list<Tag>} the few that matter beside the heaviest, and the rest
     */
    private static function fold(array $links): array
    {
        $heaviest = $shown = $rest = [];
        foreach ($links as ['tag' => $tag, 'unit' => $unit, 'weight' => $weight]) {
            $heaviest[$unit] ??= $weight;
            if (count($shown) < self::FIRST_LINKS && $weight >= $heaviest[$unit] * self::LEAST_SHARE) {
                $shown[] = $tag;
            } else {
                $rest[] = $tag;
            }
        }
        return [$shown, $rest];
    }

    /** @param array<string, string> $choices */
    private static function link(array $choices, string $name, ?string $figure = null): Tag
    {
        $content = [$name, $figure === null ? null : [' ', Tag::of('b', $figure)]];
        return Tag::of('a.chip', $content, self::address($choices));
    }

    /**
     * @param array<string, string> $choices
     * @return array{href: string}
     */
    private static function address(array $choices): array
    {
        return ['href' => '#' . http_build_query($choices, '', '&')];
    }

    /** @return list<Tag> */
    private function figures(): array
    {
        ['run' => $run, 'totals' => $totals] = $this->report;
        $cpu = $run['cpu_seconds'] ?? null;
        $copies = $cpu === null ? 'Copies, by a model' : 'Copies';
        $heap = $this->report['memory'] ?? null;
        $walked = $heap !== null && $heap['retainers'] !== [];
        $savings = array_filter($heap['findings'] ?? [], static fn (array $row): bool => $row['kind'] !== 'leak');
        $saving = $walked ? array_sum(array_column($savings, 'bytes')) : null;
        $peak = Figure::of('bytes', $heap['peak_bytes'] ?? $run['peak_bytes'] ?? null, $heap['limit_bytes'] ?? null);
        // A saving that is too small for the verdict has no other link here.
        $unlinked = $saving > 0 && !in_array('memory', $this->verdict['verdict'], true);
        $first = $unlinked ? $this->memory?->find(array_keys($savings))->key() : null;
        $finding = $first === null ? [] : ['view' => 'memory', 'finding' => $first];
        return [
            self::figure('CPU time', Figure::of('seconds', $cpu)),
            self::figure($copies, Figure::of('seconds', $totals['estimated_seconds'], $cpu)),
            self::figure('Results of built-ins', Figure::of('seconds', $totals['derived_seconds'] ?? null, $cpu)),
            self::figure('Cycle collector', Figure::of('seconds', $this->report['collector']['seconds'] ?? null, $cpu)),
            self::figure('Peak memory', $peak, ' of the limit'),
            self::figure('Could be saved', Figure::of('bytes', $saving, $heap['peak_bytes'] ?? null), to: $finding),
        ];
    }

    /** @param array<string, string> $to where the figure leads, if anywhere */
    private static function figure(string $name, ?Figure $figure, string $whole = '', array $to = []): Tag
    {
        $text = $to === [] ? $figure?->text : Tag::of('a', $figure?->text, self::address($to));
        $share = $figure?->share === null ? null : [' ', Tag::of('small', $figure->share . $whole)];
        return Tag::of('div', [
            Tag::of('dt', $name),
            $figure === null ? Tag::of('dd.absent', 'not measured') : Tag::of('dd', [$text, $share]),
        ]);
    }
}
