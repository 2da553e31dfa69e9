--TEST--
A [PATH=] or [HOST=] section sets the output and the label, for its own requests only
--FILE--
<?php
require __DIR__ . '/server.inc';

[$folder, $site] = [scratchFolder(), scratchFolder()];
touch("$site/empty.php");
$server = new Fpm([
    "[PATH=$site]", "cowtrace.output=$folder/%n.json", 'cowtrace.label=path',
    '[HOST=shop.example]', "cowtrace.output=$folder/%n.json", 'cowtrace.label=host',
]);
$elsewhere = __DIR__ . '/site/index.php';
$server->send("$site/empty.php")();
$server->send($elsewhere)();
$server->send($elsewhere, ['SERVER_NAME' => 'shop.example'])();
$server->send($elsewhere)();
$server->stop();
echo json_encode(array_map(fn (array $report) => $report['run']['label'], reportsIn($folder))), "\n";
?>
--EXPECT--
{"1.json":"path","2.json":"host"}
