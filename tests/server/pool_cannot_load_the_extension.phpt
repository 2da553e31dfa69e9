--TEST--
Loaded by a pool, cowtrace hooks nothing, and says so in the log and to whoever starts it
--FILE--
<?php
require __DIR__ . '/server.inc';

[$folder, $site] = [scratchFolder(), scratchFolder()];
file_put_contents("$site/start.php", '<?php
    try {
        cowtrace_start();
    } catch (Error $error) {
        echo $error->getMessage(), "\n", json_encode(cowtrace_report()["coverage"]["strings"]), "\n";
    }');
$server = new Fpm(["error_log=$site/errors", "cowtrace.output=$folder/%n.json"], ['php_admin_value[extension] = ' . getenv('COWTRACE_EXTENSION')]);
echo $server->send("$site/start.php")(), $server->get('copies=2'), "\n";
$server->stop();
echo file_get_contents("$site/errors"), count(reportsIn($folder)), " reports\n";
?>
--EXPECTF--
cowtrace cannot trace when loaded by a PHP-FPM pool; load it at start-up with extension=cowtrace
false
made 2
[%s] cowtrace: nothing is traced, as a PHP-FPM pool loads an extension too late for its hooks. Load it in php.ini with extension=cowtrace
0 reports
