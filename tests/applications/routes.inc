<?php

// An application under PHP-FPM, which labels its routes with the lines that the manual gives.

declare(strict_types=1);

require __DIR__ . '/tools.inc';
require __DIR__ . '/../support/processes.inc';
require __DIR__ . '/../server/Server.inc';
require __DIR__ . '/../server/Fpm.inc';

function fromTheManual(string $framework): string
{
    $manual = file_get_contents(CHECKOUT . '/docs/automatic-tracing.md');
    preg_match("/^In $framework, .*?```php\n(.*?)```/ms", $manual, $block);
    return $block[1];
}

/** Prints each response, and then the merged report's table as requests and label. */
function requestAll(string ...$paths): void
{
    mkdir('reports');
    $extensions = array_map(fn (string $name): string => "extension=$name", ['ctype', 'dom', 'mbstring', 'tokenizer']);
    $server = new Fpm(['cowtrace.output=' . getcwd() . '/reports/%n.json', 'extension=xml', ...$extensions]);
    foreach ($paths as $path) {
        $request = ['REQUEST_URI' => $path, 'SCRIPT_NAME' => '/index.php', 'HTTP_HOST' => 'localhost'];
        echo $server->send(getcwd() . '/public/index.php', $request)(), "\n";
    }
    $server->stop();
    echo output('cowtrace report reports | sed -nE "s/^ +([0-9]+) .*  (GET .*)/\1 \2/p" | sort');
}
