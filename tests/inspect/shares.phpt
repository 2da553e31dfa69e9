--TEST--
cowtrace_shares() tells the same storage from equal values
--FILE--
<?php
$a = $b = range(1, 3);
$s = $t = str_repeat('x', 3);
$bound = &$a;
$object = new stdClass();

echo json_encode([
    'assigned' => [cowtrace_shares($a, $b), cowtrace_shares($s, $t)],
    'through a reference' => cowtrace_shares($bound, $b),
    'only equal' => [cowtrace_shares($a, range(1, 3)), cowtrace_shares($s, str_repeat('x', 3))],
    'objects' => [cowtrace_shares($object, $object), cowtrace_shares($object, clone $object)],
    'no storage' => [cowtrace_shares(1, 1), cowtrace_shares(null, null)],
]), "\n";

$b[0] = 1;
$t[0] = 'x';
var_dump(cowtrace_shares($a, $b), cowtrace_shares($s, $t));
?>
--EXPECT--
{"assigned":[true,true],"through a reference":true,"only equal":[false,false],"objects":[true,false],"no storage":[false,false]}
bool(false)
bool(false)
