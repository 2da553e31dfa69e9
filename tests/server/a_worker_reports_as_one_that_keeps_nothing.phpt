--TEST--
A worker that has served other requests writes the same report as one that keeps nothing between them
--FILE--
<?php
require __DIR__ . '/server.inc';

/** Leaves out the times, and puts each stack's frames in the place of their indexes. */
function comparable(array $part, array $frames): array
{
    foreach ($part as $key => $value) {
        if (in_array($key, ['run', 'sources'], true) || str_contains((string) $key, 'seconds')) {
            unset($part[$key]);
        } elseif ($key === 'frames' && is_int($value[0] ?? null)) {
            $part[$key] = array_map(fn (int $index) => $frames[$index], $value);
        } elseif (is_array($value)) {
            $part[$key] = comparable($value, $frames);
        }
    }
    return $part;
}

function serve(array $settings): array
{
    $folder = scratchFolder();
    $server = new Fpm([...$settings, 'opcache.file_update_protection=0', "cowtrace.output=$folder/%n.json"]);
    foreach ([0, 0, 1, 2, 3, 0, 3, 2, 1, 1] as $n) {
        $server->send(__DIR__ . '/site/varied.php', ['QUERY_STRING' => "n=$n"])();
    }
    $server->stop();
    return array_map(function (array $report) {
        sort($report['sources']);
        $comparable = comparable($report, $report['frames']);
        sort($comparable['frames']);
        return json_encode([$comparable, $report['sources']]);
    }, reportsIn($folder));
}

foreach (['light', 'full'] as $mode) {
    $kept = serve(["cowtrace.mode=$mode"]);
    // With a file cache, code can change without being compiled, so a worker keeps nothing.
    $fresh = serve(["cowtrace.mode=$mode", 'opcache.file_cache=' . scratchFolder()]);
    echo "$mode: ", count($kept), ' reports of ', count(array_unique($kept)), ' kinds, ';
    echo count(array_diff_assoc($kept, $fresh)), " unlike a new worker's\n";
}
?>
--EXPECT--
light: 10 reports of 4 kinds, 0 unlike a new worker's
full: 10 reports of 4 kinds, 0 unlike a new worker's
