--TEST--
A site whose live copies are equal has live bytes, and is not called needed
--FILE--
<?php
function register(array $schema, bool $distinct): array
{
    for ($schemas = [], $i = 0; $i < 200; $i++) {
        $own = $schema;
        $own[0] = $distinct ? $i : -1;
        $schemas[] = $own;
    }
    return $schemas;
}

foreach ([false, true] as $distinct) {
    $schema = range(1, 500);
    cowtrace_start(memory: true);
    $schemas = register($schema, $distinct);
    $report = cowtrace_report();
    [$site] = $report['sites'];
    echo $report['memory']['findings'][0]['kind'], ': ', json_encode($site['needed']), "\n";
    var_dump($site['live_bytes'] === $site['bytes'], $report['memory']['copy_bytes'] === $site['bytes']);
    unset($schemas, $report);
    cowtrace_stop();
    cowtrace_reset();
}
cowtrace_start();
register($schema, false);
var_dump(cowtrace_report()['sites'][0]['live_bytes']);
?>
--EXPECT--
equal: false
bool(true)
bool(true)
copies: true
bool(true)
bool(true)
NULL
