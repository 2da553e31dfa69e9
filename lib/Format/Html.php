<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Printable;
use Cowtrace\Page\Callers;
use Cowtrace\Page\Files;
use Cowtrace\Page\Header;
use Cowtrace\Page\Memory;
use Cowtrace\Page\OwnLines;
use Cowtrace\Page\Parts;
use Cowtrace\Page\RunFacts;
use Cowtrace\Page\Shapes;
use Cowtrace\Page\Sites;
use Cowtrace\Page\Terms;

/**
 * One page that needs no network: the verdict as markup, and the data from which the script in
 * lib/assets/ draws the rest.
 *
 * @phpstan-import-type Report from Shapes
 * @phpstan-import-type Verdict from Shapes
 */
final class Html implements Format
{
    /**
     * @param ?int $top how many sites to list; null for all
     * @param 'time'|'bytes'|'count' $sort the order that $top goes by, and that the page opens in
     */
    public function __construct(private readonly ?int $top, private readonly string $sort = 'time')
    {
    }

    public function render(array $report): string
    {
        /** @var Report $report */
        /** @var Verdict $verdict */
        $verdict = cowtrace_verdict($report);
        $files = new Files($report);
        $callers = new Callers($report['frames'], $files);
        $terms = new Terms();
        $sites = new Sites($report, $verdict, $files, $this->top, $this->sort);
        $memory = isset($report['memory']) ? new Memory($report, $report['memory'], $files) : null;
        $memoryFirst = $memory !== null && (in_array('leak', $verdict['verdict'], true)
            || in_array($verdict['verdict'][0] ?? null, ['memory-limit', 'memory'], true));
        $ownLines = new OwnLines($report, $files);
        $parts = new Parts($report, $files);

        // The last three are what the entries before them have used.
        $data = $sites->data($callers, $terms, $ownLines) + [
            'view' => $memoryFirst ? 'memory' : 'lines',
            'sort' => $this->sort,
            'timed' => isset($report['run']['cpu_seconds']),
            'context' => Files::CONTEXT,
            'run' => ['facts' => RunFacts::of($report), 'notes' => $report['coverage']['notes']],
            'memory' => $memory?->data($callers, $terms, $ownLines),
            'ownLines' => $ownLines->ofMemory(),
            'opcacheSetting' => RunFacts::opcacheSetting($report),
            'labels' => $parts->labels(),
            'processes' => $parts->processes(),
            'frames' => $callers->frames(),
            'terms' => $terms->table(),
            'files' => $files->table(),
        ];
        $summary = cowtrace_summary($report, min($this->top ?? Text::TOP, Text::TOP), $this->sort);
        return self::page(new Header($report, $verdict, $sites, $memory, $files), self::json($data), $summary);
    }

    /** @param array<string, mixed> $data */
    private static function json(array $data): string
    {
        $printable = [];
        array_walk_recursive($data, static function (mixed &$value) use (&$printable): void {
            if (is_string($value)) {
                $value = $printable[$value] ??= Printable::line($value);
            }
        });
        return json_encode($data, Json::FLAGS | JSON_HEX_TAG);
    }

    private static function page(Header $header, string $data, string $summary): string
    {
        $asset = static fn (string $name): string => (string) file_get_contents(__DIR__ . "/../assets/$name");
        $script = $asset('page.min.js');
        $hash = base64_encode(hash('sha256', $script, true));
        $licences = htmlspecialchars($asset('page.licences.txt'), ENT_NOQUOTES);
        $summary = htmlspecialchars($summary);
        return <<<HTML
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy"
                content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-$hash'">
            {$header->title()->html}
            <style>{$asset('page.min.css')}</style>
            </head>
            <body>
            {$header->render()->html}
            <main><pre>$summary</pre></main>
            <script type="application/json" id="data">$data</script>
            <script type="module">$script</script>
            <template id="licences">$licences</template>
            </body>
            </html>

            HTML;
    }
}
