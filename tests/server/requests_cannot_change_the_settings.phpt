--TEST--
Neither .user.ini nor PHP_VALUE can set the mode, the probe, the output or the sample rate
--FILE--
<?php
require __DIR__ . '/server.inc';

[$folder, $site] = [scratchFolder(), scratchFolder()];
$server = new Fpm(["cowtrace.output=$folder/%n.json"]);
file_put_contents("$site/settings.php", '<?php
    foreach (["mode", "probe", "output", "sample_rate", "stack_depth"] as $name) {
        echo basename(ini_get("cowtrace.$name")), " ";
    }
    echo cowtrace_running() ? "traced" : "not traced", "\n";');

// stack_depth, which anyone may set, shows that each way was read.
$wanted = "cowtrace.mode=light\ncowtrace.probe=0\ncowtrace.output=$site/other.json\ncowtrace.sample_rate=0\n";
file_put_contents("$site/.user.ini", "{$wanted}cowtrace.stack_depth=1");
echo $server->send("$site/settings.php")();
file_put_contents("$site/.user.ini", '');
$server = new Fpm(["cowtrace.output=$folder/%p-%n.json"]);
echo $server->send("$site/settings.php", ['PHP_VALUE' => "{$wanted}cowtrace.stack_depth=2"])();
echo $server->send("$site/settings.php", ['PHP_ADMIN_VALUE' => "{$wanted}cowtrace.stack_depth=3"])();
$server->stop();

echo count(reportsIn($folder)), ' reports, ', count(glob("$site/*.json")), " elsewhere\n";
?>
--EXPECT--
full 1 %n.json 1 1 traced
full 1 %p-%n.json 1 2 traced
full 1 %p-%n.json 1 3 traced
3 reports, 0 elsewhere
