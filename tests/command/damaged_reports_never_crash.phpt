--TEST--
A report with one value changed is refused or rendered, never a PHP error
--FILE--
<?php

require __DIR__ . '/command.inc';
require CHECKOUT . '/lib/autoload.php';

use Cowtrace\Console\Palette;
use Cowtrace\Format;
use Cowtrace\Report;

function paths(array $node, array $path = []): Generator
{
    foreach ($node as $key => $value) {
        if (!is_int($key) || $key === 0) {
            yield [...$path, $key];
            yield from is_array($value) ? paths($value, [...$path, $key]) : [];
        }
    }
}

function with(array $node, array $path, mixed $value): array
{
    $key = array_shift($path);
    $node[$key] = $path === [] ? $value : with($node[$key], $path, $value);
    return $value === 'absent' && $path === [] ? array_diff_key($node, [$key => 0]) : $node;
}

$old = load(getenv('SAMPLE'));
$sites = array_map(fn (array $site): array => $site + ['live_bytes' => 1, 'repeated' => true], $old['sites']);
$finding = ['kind' => 'equal', 'bytes' => 9, 'count' => 2, 'file' => '/a.php', 'line' => 1, 'retainer' => 0, 'cause' => '', 'advice' => ''];
$picture = ['findings' => [$finding]] + pictureOf(9000, ['$a', 9000], ['$a[...]', 8000, 0]);
$more = ['memory' => $picture, 'sources' => [['file' => '/a.php', 'checksum' => null]], 'run' => ['outcomes' => ['exit' => 1]]];
$sample = Report\Paths::moveProject(measuredReportOf($sites, $sites, $more + ['events' => [$old['events'][0]]]), getenv('SHOP'));
$formats = [new Format\Html(9), new Format\Callgrind(true), new Format\Folded('time', true), new Format\Sarif(9)];
function_exists('gzencode') && $formats[] = new Format\Pprof(true);
$outcomes = [];
foreach (paths($sample) as $path) {
    foreach (['absent', null, '', "/a\0b", 0, -1, 0.5, PHP_INT_MAX, true, []] as $value) {
        save('report.json', with($sample, $path, $value));
        try {
            $report = Report\Paths::restoreBytes(Report\Reader::read('report.json'));
            array_map(fn (Format\Format $format): string => $format->render($report), $formats);
            (new Format\Difference($sample, $report, 9, new Palette()))->render();
            Report\Excused::withoutAccepted($report, $sample);
            Report\CallerCharge::apply($report, ['src', 'vendor']);
            Report\Inputs::load(['report.json', getenv('SAMPLE'), 'report.json']);
            $outcomes['rendered'] = true;
        } catch (Cowtrace\Failure) {
            $outcomes['refused'] = true;
        } catch (Throwable $error) {
            echo implode('.', $path), ' = ', json_encode($value), ': ', $error->getMessage(), "\n";
        }
    }
}
ksort($outcomes);
echo implode(', ', array_keys($outcomes)), "\n";
?>
--EXPECT--
refused, rendered
