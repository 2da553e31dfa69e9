--TEST--
A misspelt setting is logged, and so is a [PATH=] section for this script, which the CLI does not read
--FILE--
<?php
require __DIR__ . '/automatic.inc';

$site = scratchFolder();
file_put_contents("$site/php.ini", "
cowtrace.ouput=report.json
[PATH=/another/site]
cowtrace.sample_rate=0
[PATH=$site]
cowtrace.output=$site/report.json
");
file_put_contents("$site/script.php", '<?php echo "ran\n";');
echo runCommand([PHP_BINARY, '-n', "-c$site/php.ini", '-d' . loadCowtrace(), "$site/script.php"])[1];
?>
--EXPECTF--
cowtrace: there is no setting cowtrace.ouput
cowtrace: cowtrace.output is ignored in [PATH=/%s], as only CGI and PHP-FPM read such sections
ran
