<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Quantity;
use Cowtrace\Php\Summary;
use Cowtrace\Report\Paths;

/** One page that needs no network: ranked sites, their source, holders and advice, and a flame graph. */
final class Html implements Format
{
    public const TOP = 100;

    public function __construct(private readonly int $top)
    {
    }

    public function render(array $report): string
    {
        // The verdict on the run and the closing remarks are the summary's own words.
        $paragraphs = preg_split('/\n\n+/', trim(Summary::of($report, PHP_INT_MAX)));
        $opening = explode("\n", array_shift($paragraphs));
        $remarks = preg_grep('/^\d+\. /', $paragraphs, PREG_GREP_INVERT);
        $headline = preg_replace('/^cowtrace: /', '', array_shift($opening));
        $script = $report['run']['script'] ? Paths::relative($report['run']['script'], $report['run']['root']) : null;

        $body = Tag::of('body', [
            Tag::of('header', [
                Tag::of('p.run', [Tag::of('b', 'cowtrace'), ' ', self::facts($report, $script)]),
                Tag::of('h1', $headline),
                $opening === [] ? null : Tag::of('p.verdict', implode(' ', $opening)),
            ]),
            $report['sites'] === [] ? null : [$this->sites($report), self::flameGraph()],
            Tag::of('footer', array_map(
                static fn (string $line): Tag => Tag::of('p', $line),
                explode("\n", implode("\n", $remarks))
            )),
        ]);
        return self::page(Tag::of('title', 'cowtrace: ' . basename($script ?? 'report')), $body, self::tree($report));
    }

    /** @param array<string, mixed> $report */
    private static function facts(array $report, ?string $script): string
    {
        $run = $report['run'];
        return implode(' · ', array_filter([
            $script,
            $run['label'],
            $run['requests'] > 1 ? Quantity::of($run['requests'], 'request') : null,
            "PHP {$report['php']}",
            "{$run['mode']} mode",
        ]));
    }

    /** @param array<string, mixed> $report */
    private function sites(array $report): Tag
    {
        $views = new HtmlSites($report);
        $listed = array_keys(array_slice($report['sites'], 0, $this->top));
        $rest = count($report['sites']) - count($listed);
        return Tag::of('main', [
            Tag::of('nav', [
                Tag::of('h2', 'Lines that copy, largest first'),
                Tag::of('ol', array_map($views->entry(...), $listed)),
                $rest === 0 ? null : Tag::of('p.hint', Quantity::of($rest, 'smaller site') . ' left out; see --top.'),
            ]),
            Tag::of('div.details', array_map($views->details(...), $listed)),
        ]);
    }

    private static function flameGraph(): Tag
    {
        return Tag::of('section.flame', [
            Tag::of('div.bar', [
                Tag::of('h2', 'Which calls lead to the copies'),
                Tag::of('button', 'By bytes', ['data-weight' => 'bytes', 'aria-pressed' => 'true']),
                Tag::of('button', 'By count', ['data-weight' => 'count', 'aria-pressed' => 'false']),
            ]),
            Tag::of('p.hint', 'Callers are above what they call, and a wider box copied more. '
                . 'Click a function to zoom in, or an orange box to open that line.'),
            Tag::of('div', null, ['id' => 'flame']),
        ]);
    }

    /**
     * The flame graph as rows of parent, name, site, bytes and count. A parent comes before its children.
     *
     * @param array<string, mixed> $report
     * @return list<array{?int, string, ?int, int, int}>
     */
    private static function tree(array $report): array
    {
        $nodes = [[null, 'all copies', null, $report['totals']['bytes'], $report['totals']['copies']]];
        $children = [];
        foreach (FlamePaths::of($report) as $path) {
            $node = 0;
            foreach ($path['names'] as $depth => $name) {
                $site = $depth === array_key_last($path['names']) ? $path['site'] : null;
                $node = $children["$node $site $name"] ??= array_push($nodes, [$node, $name, $site, 0, 0]) - 1;
                $nodes[$node][3] += $path['bytes'];
                $nodes[$node][4] += $path['count'];
            }
        }
        return $nodes;
    }

    /** @param list<list<mixed>> $tree */
    private static function page(Tag $title, Tag $body, array $tree): string
    {
        $asset = static fn (string $name): string => file_get_contents(__DIR__ . "/../assets/$name");
        $script = $asset('flame-graph.min.js') . $asset('report.js');
        $hash = base64_encode(hash('sha256', $script, true));
        $data = json_encode($tree, Json::FLAGS | JSON_HEX_TAG);
        $licences = htmlspecialchars($asset('flame-graph.licences.txt'), ENT_NOQUOTES);
        return <<<HTML
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy"
                content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-$hash'">
            $title->html
            <style>{$asset('flame-graph.min.css')}{$asset('report.css')}</style>
            <script type="application/json" id="tree">$data</script>
            <script type="module">$script</script>
            <template id="licences">$licences</template>
            </head>
            $body->html
            </html>

            HTML;
    }
}
