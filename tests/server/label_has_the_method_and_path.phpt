--TEST--
In a label, %m is the request's method and %u its path, never its query or its origin
--FILE--
<?php
require __DIR__ . '/server.inc';

$folder = scratchFolder();
$server = new Fpm(["cowtrace.output=$folder/%n.json", 'cowtrace.label="%m %u"']);
$targets = ['/orders/7?token=secret', 'https://user:secret@shop.example/cart#secret', "/caf\xe9/%m", str_repeat('/x', 4000)];
foreach ($targets as $target) {
    $server->send(__DIR__ . '/site/index.php', ['REQUEST_METHOD' => 'PUT', 'SCRIPT_NAME' => '/index.php', 'REQUEST_URI' => $target])();
}
$server->stop();
$server = new BuiltInServer(["cowtrace.output=$folder/built-in.json", 'cowtrace.label="%m %u"']);
$server->get('token=secret');
$server->stop();

foreach (array_column(array_column(reportsIn($folder), 'run'), 'label') as $label) {
    echo strlen($label) > 99 ? strlen($label) . ' bytes' : $label, "\n";
}
?>
--EXPECT--
PUT /orders/7
PUT /cart
PUT /caf�/%m
1028 bytes
GET /index.php
