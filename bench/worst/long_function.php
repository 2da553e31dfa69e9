<?php

// One function of SIZE lines that copy once each.

declare(strict_types=1);

$lines = str_repeat("\$copy = \$row; \$copy[] = 0;\n", (int) getenv('SIZE'));
$function = eval("return function (array \$row): int {\n{$lines}return count(\$copy); };");

echo $function(range(1, 100)), "\n";
