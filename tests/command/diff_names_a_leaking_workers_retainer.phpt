--TEST--
run pictures the heap unless told not to, and two reports of a worker name what leaks
--FILE--
<?php

require __DIR__ . '/command.inc';

script('worker.php', <<<'PHP'
    final class Events { public static array $listeners = []; }
    $settings = range(1, 50_000);
    for ($job = 0; $job < $argv[1]; $job++) {
        $payload = str_repeat('x', 10_000) . $job;
        Events::$listeners[] = fn () => $payload;
    }
    PHP);
prepare('cowtrace run -o early.json worker.php 100 && cowtrace run -o late.json worker.php 300');
show('cowtrace diff early.json late.json | grep -A 1 "^Retainers" | cut -d "(" -f 1');
show('cowtrace diff late.json early.json | grep -c "^Retainers"');
prepare('cowtrace run --no-memory -o plain.json worker.php 100');
var_dump(load('plain.json')['memory']);
?>
--EXPECTF--
> cowtrace diff early.json late.json | grep -A 1 "^Retainers" | cut -d "(" -f 1
Retainers that grew:
     +2.%d MB  Events::$listeners%w
> cowtrace diff late.json early.json | grep -c "^Retainers"
0
[status 1]
NULL
