<?php

declare(strict_types=1);

namespace Cowtrace\Page;

use Cowtrace\Format\Tag;
use Cowtrace\Report\Paths;

/**
 * The top of the page: the verdict, links to what is behind it, and the run's main figures.
 * It is plain markup, so it shows in a viewer that runs no scripts.
 *
 * @phpstan-import-type Reason from Shapes
 * @phpstan-import-type Report from Shapes
 * @phpstan-import-type Verdict from Shapes
 */
final class Header
{
    private const ENDINGS = ['memory-limit' => 'Ran out of memory', 'failed' => 'Ended early'];
    /** What stands before a reason's links, where the headline has said all that the reason's own text says. */
    private const LEADS = [
        'memory-limit' => 'At the limit', 'failed' => '',
        'copy-time' => 'Time', 'growth' => 'Growth', 'memory' => 'Memory',
    ];
    private const FIRST_LINKS = 3;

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
                Tag::of('h1', $this->verdict['headline']),
                $reasons === [] ? Tag::of('p', $this->verdict['measured']) : Tag::of('ul.reasons', $reasons),
            ]),
            Tag::of('dl.figures', $this->figures()),
        ]);
    }

    private function ending(): ?string
    {
        return self::ENDINGS[$this->verdict['verdict'][0] ?? ''] ?? null;
    }

    private function subject(): string
    {
        $run = $this->report['run'];
        return implode(' · ', array_filter([
            $run['script'] === null ? null : Paths::relative($run['script'], $run['root']),
            $run['label'],
            $run['requests'] > 1 ? cowtrace_format('count', $run['requests']) . ' requests' : null,
            "PHP {$this->report['php']}",
            "{$run['mode']} mode",
        ]));
    }

    /** @param Reason $reason */
    private function reason(array $reason): ?Tag
    {
        $links = [];
        foreach (array_filter(array_map($this->sites->find(...), $reason['sites'])) as ['id' => $id, 'site' => $site]) {
            $cost = cowtrace_format('seconds', $site['estimated_seconds']);
            $links[] = self::link(['view' => 'lines', 'site' => $id], $this->files->label($site), $cost);
        }
        $comeLater = $reason['code'] !== 'memory' && in_array('memory', $this->verdict['verdict'], true);
        foreach ($this->memory?->find($comeLater ? [] : $reason['findings']) ?? [] as $id => $finding) {
            $name = $finding['file'] === null ? $finding['kind'] : $this->files->label($finding);
            $saving = 'save ' . cowtrace_format('bytes', $finding['bytes']);
            $links[] = self::link(['view' => 'memory', 'finding' => $id], $name, $saving);
        }
        if ($this->memory !== null && in_array($reason['code'], ['memory-limit', 'collector'], true)) {
            array_unshift($links, self::link(['view' => 'memory'], 'What holds the memory'));
        }
        $rest = array_splice($links, self::FIRST_LINKS);
        $lead = self::LEADS[$reason['code']] ?? null;
        return $lead !== null && $links === [] ? null : Tag::of('li', [
            $lead === null ? $reason['text'] : Tag::of('b.lead', $lead),
            ' ',
            $links,
            $rest === [] ? null : Tag::of('details', [Tag::of('summary', count($rest) . ' more'), $rest]),
        ]);
    }

    /** @param array<string, string> $choices */
    private static function link(array $choices, string $name, ?string $figure = null): Tag
    {
        $content = [$name, $figure === null ? null : [' ', Tag::of('b', $figure)]];
        return Tag::of('a.chip', $content, ['href' => '#' . http_build_query($choices, '', '&')]);
    }

    /** @return list<Tag> */
    private function figures(): array
    {
        ['run' => $run, 'totals' => $totals] = $this->report;
        $cpu = $run['cpu_seconds'] ?? null;
        $copies = $cpu === null ? 'Copies, by a model' : 'Copies';
        $heap = $this->report['memory'] ?? null;
        $walked = $heap !== null && $heap['retainers'] !== [];
        $saving = $walked ? array_sum(array_column($heap['findings'], 'bytes')) : null;
        $peak = Figure::of('bytes', $heap['peak_bytes'] ?? $run['peak_bytes'] ?? null, $heap['limit_bytes'] ?? null);
        return [
            self::figure('CPU time', Figure::of('seconds', $cpu)),
            self::figure($copies, Figure::of('seconds', $totals['estimated_seconds'], $cpu)),
            self::figure('Results of built-ins', Figure::of('seconds', $totals['derived_seconds'] ?? null, $cpu)),
            self::figure('Cycle collector', Figure::of('seconds', $this->report['collector']['seconds'] ?? null, $cpu)),
            self::figure('Peak memory', $peak, ' of the limit'),
            self::figure('Could be saved', Figure::of('bytes', $saving, $heap['peak_bytes'] ?? null)),
        ];
    }

    private static function figure(string $name, ?Figure $figure, string $whole = ''): Tag
    {
        $share = $figure?->share === null ? null : [' ', Tag::of('small', $figure->share . $whole)];
        return Tag::of('div', [
            Tag::of('dt', $name),
            $figure === null ? Tag::of('dd.absent', 'not measured') : Tag::of('dd', [$figure->text, $share]),
        ]);
    }
}
