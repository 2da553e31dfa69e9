<?php

/** The command behind scripts/generate. */

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

require __DIR__ . '/load.inc';

$names = implode(', ', Configuration::names());
$usage = wordwrap(<<<TEXT
    usage: [PHP_PREFIX=DIR] scripts/generate [--count N] [--seed FIRST] [--only NAME,...]

    Runs N generated programs (default 1000), from seed FIRST on (default 1), with and without cowtrace, and prints
    what differs. Exits 1 if anything does.

    --only chooses among the configurations: $names.

    TEXT, 120);
$refuse = function (string $cause) use ($usage): never {
    fwrite(STDERR, "generate: $cause\n\n$usage");
    exit(2);
};

$options = ['--count' => '1000', '--seed' => '1', '--only' => implode(',', Configuration::names())];
foreach (array_chunk(array_slice($argv, 1), 2) as $pair) {
    if ($pair[0] === '--help') {
        exit($usage);
    }
    isset($options[$pair[0]]) || $refuse("unknown option $pair[0]");
    $options[$pair[0]] = $pair[1] ?? $refuse("$pair[0] needs a value");
}
[$count, $seed] = array_map(
    fn (string $name): int => preg_match('/^[1-9]\d{0,8}$/', $options[$name]) === 1
        ? (int) $options[$name]
        : $refuse("$name needs a whole number from 1 to 999999999"),
    ['--count', '--seed'],
);
$chosen = explode(',', $options['--only']);
foreach (array_diff($chosen, Configuration::names()) as $unknown) {
    $refuse("there is no configuration \"$unknown\"");
}

echo 'PHP ', PHP_VERSION, ", seeds $seed to ", $seed + $count - 1, "\n";
$campaign = Campaign::under(...$chosen)->runSeeds($seed, $count);
$campaign->printTotals();
exit($campaign->failures === 0 ? 0 : 1);
