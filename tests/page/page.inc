<?php

// The command's test folder, with a made-up project and its report, and two browsers to open pages in.

declare(strict_types=1);

require __DIR__ . '/../command/command.inc';

const KB = 1024;
const MB = 1024 * KB;

/**
 * Runs a script of browser.mjs's in Chromium and prints its output. Firefox runs it too, and is
 * heard of only if it prints something else. CHROMIUM_ONLY=1 leaves Firefox out.
 */
function inBrowsers(string $code): void
{
    prepare(escapeshellarg(CHECKOUT . '/scripts/node-modules'));
    file_put_contents('scene.mjs', 'import { browse } from ' . json_encode(__DIR__ . '/browser.mjs') . ";\n$code");
    echo $chromium = output('BROWSER=chromium node scene.mjs');
    $firefox = getenv('CHROMIUM_ONLY') ? $chromium : output('BROWSER=firefox node scene.mjs');
    echo $firefox === $chromium ? '' : "But in Firefox:\n$firefox";
}

/** As inBrowsers(), for the body of one scene whose reader is `you`. */
function browse(string $steps): void
{
    inBrowsers("await browse(async (you) => {\n$steps\n});");
}

function page(string $name, array $report, string $options = ''): void
{
    save("$name.json", $report);
    prepare("cowtrace report $name.json $options -o $name.html");
}

/** A place in the made-up project, from "src/Cart.php:8 Cart::add". */
function at(string $place): array
{
    [$file, $line, $function] = preg_split('/[: ]/', $place, 3);
    return ['file' => getcwd() . "/$file", 'line' => (int) $line, 'function' => $function];
}

function writeProject(): void
{
    script('app.php', "require 'admin/views/index.php';\nimport(\$rows);\nreport(\$cart);");
    script('src/Cart.php', <<<'PHP'
        final class Cart
        {
            public function add(string $item): void
            {
                $items = $this->items;
                $items[] = $item;
                $this->items = $items;
            }
        }
        PHP);
    script('src/import.php', <<<'PHP'
        function import(array $rows): void
        {
            $cart->add($row);
            $text = substr_replace($text, '', 0, 1);
            $own['nested'] = true;
        }
        PHP);
    script('admin/views/index.php', '$menu[] = "Users";');
    script('shop/views/index.php', '$title .= " | Shop";');
    script('vendor/acme/lists.php', 'function largest(array $numbers) { rsort($numbers); }');
}

/** Five sites with round figures, in a run of one second of CPU time, and a peak of 10 MB. */
function projectReport(): array
{
    writeProject();
    $site = fn (string $place, float $seconds, int $bytes, int $count, array $frames, array $rest): array
        => $rest + at($place) + [
        'estimated_seconds' => $seconds, 'bytes' => $bytes, 'count' => $count, 'max_bytes' => intdiv($bytes, $count),
        'live_bytes' => 0, 'repeated' => false,
        'stacks' => [['frames' => $frames, 'count' => $count, 'bytes' => $bytes, 'seconds' => $seconds]],
    ];
    $report = reportOf(
        $site('vendor/acme/lists.php:2 largest', 0.02, 64 * MB, 10, [3, 4, 5], [
            'kind' => 'builtin', 'via' => 'rsort', 'variable' => '$numbers', 'cause' => 'sort-shared',
            'live_bytes' => MB,
        ]),
        $site('src/Cart.php:7 Cart::add', 0.3, 32 * MB, 200, [0, 1, 2], [
            'variable' => '$items', 'advice' => 'Write to $this->items directly.', 'quadratic' => true,
            'holders' => [['kind' => 'property', 'name' => '$this->items'] + at('src/Cart.php:6 Cart::add')],
        ]),
        $site('admin/views/index.php:2 {main}', 0.05, 8 * MB, 5000, [6], [
            'variable' => '$menu', 'cause' => 'first-write-to-literal', 'needed' => true, 'live_bytes' => 2 * MB,
        ]),
        $site('shop/views/index.php:2 {main}', 0.03, 4 * MB, 20, [7], [
            'type' => 'string', 'via' => 'ASSIGN_OP', 'variable' => '$title', 'cause' => 'shared-write',
        ]),
        $site('src/import.php:5 import', 0.1, 20 * MB, 400, [8, 2], [
            'type' => 'string', 'kind' => 'derived', 'via' => 'substr_replace', 'variable' => '$text',
            'cause' => 'substr-consume', 'repeated' => true,
        ]),
    );
    $report['sites'][3]['stacks'][0]['cut'] = true;
    $report['derived'] = [array_pop($report['sites'])];
    $report['frames'] = array_map(at(...), [
        'src/Cart.php:7 Cart::add', 'src/import.php:4 import', 'app.php:3 {main}', 'vendor/acme/lists.php:2 largest',
        'src/import.php:6 import', 'app.php:3 {main}', 'admin/views/index.php:2 {main}',
        'shop/views/index.php:2 {main}', 'src/import.php:5 import',
    ]);
    $report['totals'] = [
        'copies' => 5230, 'bytes' => 108 * MB, 'estimated_seconds' => 0.4,
        'derived_copies' => 400, 'derived_bytes' => 20 * MB, 'derived_seconds' => 0.1,
    ] + $report['totals'];
    $report['run'] = [
        'script' => getcwd() . '/app.php', 'root' => getcwd(), 'seconds' => 2, 'cpu_seconds' => 1,
        'outcome' => 'completed', 'peak_bytes' => 10 * MB,
    ] + $report['run'];
    return ['collector' => ['runs' => 2, 'seconds' => 0.01, 'freed' => 40], 'memory' => projectMemory()] + $report;
}

function projectMemory(): array
{
    $retainer = fn (string $name, string $kind, ?int $parent, int $bytes): array
        => compact('name', 'kind', 'parent', 'bytes') + ['function' => null, 'class' => null, 'count' => 1];
    $line = fn (string $place, int $bytes, array $frames): array => at($place) + [
        'via' => 'ASSIGN_DIM', 'bytes' => $bytes, 'blocks' => 100,
        'stacks' => [['frames' => $frames, 'bytes' => $bytes, 'blocks' => 100]],
    ];
    $finding = fn (string $kind, int $bytes, string $place, ?int $retainer, string $advice): array
        => compact('kind', 'bytes', 'retainer', 'advice') + at($place) + ['count' => 100, 'cause' => 'It was seen.'];
    return at('app.php:4 {main}') + [
        'peak_bytes' => 10 * MB, 'limit_bytes' => 20 * MB, 'pictured_bytes' => 10 * MB,
        'explained_bytes' => 9 * MB, 'garbage_bytes' => MB,
        'lines' => [$line('src/import.php:6 import', 6 * MB, [4, 5]), $line('src/Cart.php:7 Cart::add', MB, [0, 1, 2])],
        'retainers' => [
            $retainer('$import', 'global', null, 6 * MB),
            $retainer('$import->blocks', 'property', 0, 4 * MB),
            $retainer('$import->names', 'property', 0, 2 * MB),
            $retainer('compiled code', 'code', null, 2 * MB),
        ],
        'findings' => [
            $finding('equal', 3 * MB, 'src/import.php:6 import', 1, 'Make it once, before the loop.'),
            $finding('garbage', MB, 'src/Cart.php:7 Cart::add', null, 'Make ->parent weak.'),
        ],
    ];
}
