--TEST--
PHP-CS-Fixer gives one report with its workers, and its output is unchanged
--FILE--
<?php

require __DIR__ . '/tools.inc';

install('friendsofphp/php-cs-fixer:3.94.2');
writeSources();
script('.php-cs-fixer.php', 'return (new PhpCsFixer\Config())->setUsingCache(false)
    ->setParallelConfig(new PhpCsFixer\Runner\Parallel\ParallelConfig(2));');
compare('vendor/bin/php-cs-fixer check --show-progress=none src');
?>
--EXPECT--
the same output
workers are in the report
over 80% traced
