--TEST--
Dependencies, tools, phars and generated code are not the user's, and paths start at the project
--FILE--
<?php
function show(string $sapi, string $root, string ...$files): void
{
    $rows = array_map(fn (string $file): array => ['file' => $file], $files);
    foreach (cowtrace_own_code(['run' => compact('sapi', 'root'), 'sources' => $rows], $rows) as $row) {
        echo $row['library'] ? 'library' : 'own    ', " {$row['path']}\n";
    }
    echo "\n";
}

show(
    'cli',
    '/srv/vendor/shop',
    '/srv/vendor/shop/src/cache/Pool.php',
    '/srv/vendor/shop/resources/views/vendor/mail/page.php',
    '/srv/vendor/shop/vendor/acme/Bag.php',
    '/srv/vendor/shop/var/cache/Container.php',
    '/tmp/cache/Container.php',
    '/home/me/.composer/vendor/acme/Tool.php',
    'phar:///opt/tools/lint.phar/src/Lint.php',
    '/usr/bin/composer',
);
show('fpm-fcgi', '/srv/shop/public', '/srv/shop/public/index.php', '/srv/shop/app/Cart.php', '/srv/shop/vendor/a/B.php');

// One line allocated by two opcodes, each for another caller, and compiled some code.
$at = fn (string $file, int $line): array => compact('file', 'line');
$row = fn (string $via, int $bytes, int $caller): array => $at('/app/vendor/a.php', 1)
    + ['via' => $via, 'bytes' => $bytes, 'blocks' => 1, 'stacks' => [['frames' => [0, $caller], 'bytes' => $bytes]]];
$lines = [$row('NEW', 300, 1), $row('CONCAT', 100, 2), $row('INCLUDE_OR_EVAL', 900, 2)];
$frames = [$at('/app/vendor/a.php', 1), $at('/app/one.php', 1), $at('/app/two.php', 1)];
echo json_encode(cowtrace_own_code(['frames' => $frames, 'memory' => compact('lines')], $lines)[0]['lines']), "\n";
?>
--EXPECT--
own     src/cache/Pool.php
own     resources/views/vendor/mail/page.php
library vendor/acme/Bag.php
library var/cache/Container.php
library /tmp/cache/Container.php
library vendor/acme/Tool.php
library lint.phar/src/Lint.php
library /usr/bin/composer

own     public/index.php
own     app/Cart.php
library vendor/a/B.php

[{"frame":1,"share":0.75},{"frame":2,"share":0.25}]
