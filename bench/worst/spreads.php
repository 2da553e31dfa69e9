<?php

// One array literal with SIZE spreads.

declare(strict_types=1);

$spreads = str_repeat('...$row, ', (int) getenv('SIZE'));
$function = eval("return fn (array \$row): array => [$spreads];");

echo is_callable($function) ? count($function(range(1, 3))) : 0, "\n";
