--TEST--
run names the user's line above a hundred of a library's calls, and says so where the depth was set too low
--FILE--
<?php

require __DIR__ . '/command.inc';

script('vendor/acme/deep.php', <<<'PHP'
    function descend(int $depth, array $rows): void
    {
        $depth > 0 ? descend($depth - 1, $rows) : sort($rows);
    }
    PHP);
script('app.php', "require 'vendor/acme/deep.php';\ndescend(100, range(1, 1000));");
echo output('cowtrace run --no-memory --sort bytes app.php 2>&1 | grep "% from"');
echo output('cowtrace run --no-memory --sort bytes -d cowtrace.stack_depth=8 app.php 2>&1 | grep "% from"');
?>
--EXPECT--
   100% from your app.php:3  descend(100, range(1, 1000));
   100% from calls too deep to show your line; raise cowtrace.stack_depth
