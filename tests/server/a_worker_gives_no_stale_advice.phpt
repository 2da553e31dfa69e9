--TEST--
Workers that have seen a site before advise as new ones do, also after a deploy that one of them compiled
--FILE--
<?php
require __DIR__ . '/server.inc';

function deploy(string $script, string $name): void
{
    static $time = 1_000_000;
    file_put_contents($script, <<<PHP
        <?php
        function work(array \$rows) {
            \$$name = [1, 2, 3];
            \${$name}[] = rand();
            if (\$_GET['holder'] === 'left') { \$left = \$rows; } else { \$right = \$rows; }
            \$rows[] = 1;
            return [\$$name, \$rows, \$left ?? \$right];
        }
        work(range(1, rand(5, 5)));
        isset(\$_GET['reset']) && opcache_reset();
        echo '$name';
        PHP);
    touch($script, $time += 100);
}

foreach (['opcache.revalidate_freq=0', 'opcache.validate_timestamps=0'] as $setting) {
    $folder = scratchFolder();
    $script = scratchFolder() . '/index.php';
    $server = new Fpm([$setting, "cowtrace.output=$folder/%p-%n.json", 'cowtrace.label=%u'], workers: 2);
    $ran = [];
    foreach (['older', 'newer'] as $name) {
        deploy($script, $name);
        $checksums[$name] = hash_file('crc32b', $script);
        foreach (range(0, 11) as $n) {
            $query = 'holder=' . ($n % 4 < 2 ? 'left' : 'right') . ($n === 0 ? '&reset' : '');
            $label = '/' . count($ran);
            $ran[$label] = [$server->send($script, ['QUERY_STRING' => $query, 'REQUEST_URI' => $label])(), $n % 4 < 2];
        }
    }
    $server->stop();
    $advice = [];
    $wrong = 0;
    foreach (reportsIn($folder) as $report) {
        [$name, $left] = $ran[$report['run']['label']];
        $sites = array_column($report['sites'], null, 'line');
        $wrong += (int) ($sites[4]['variable'] !== "\$$name" || $sites[6]['holders'][0]['name'] !== ($left ? '$left' : '$right'));
        // Without timestamps, the request that resets opcache runs the older code beside the newer file.
        $wrong += (int) ($report['run']['label'] !== '/12' && $report['sources'][0]['checksum'] !== $checksums[$name]);
        $advice[json_encode([$sites[4]['advice'], $sites[4]['holders'], $sites[4]['remedy'], $name])] = $name;
    }
    sort($advice);
    echo count(reportsIn($folder)), " reports, $wrong wrong, one advice each for ", implode(' and ', $advice), "\n";
}
?>
--EXPECT--
24 reports, 0 wrong, one advice each for newer and older
24 reports, 0 wrong, one advice each for newer and older
