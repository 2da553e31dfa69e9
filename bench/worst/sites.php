<?php

// SIZE lines that copy once each, so that every copy is a first sight and is diagnosed.

declare(strict_types=1);

$code = '';
for ($site = 0; $site < (int) getenv('SIZE'); $site++) {
    $code .= "function site$site(array \$row): array { \$row[] = 0; return \$row; }\n";
}
eval($code);

function callAll(int $sites): int
{
    $row = range(1, 100);
    $elements = 0;
    for ($site = 0; $site < $sites; $site++) {
        $elements += count("site$site"($row));
    }
    return $elements;
}

echo callAll((int) getenv('SIZE')), "\n";
