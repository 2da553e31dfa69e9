--TEST--
A scan is safe while a suspended fiber is halfway through session_unset()
--SKIPIF--
<?php
if (!extension_loaded('session')) {
    echo 'skip needs the session extension';
}
?>
--INI--
session.use_cookies=0
session.cache_limiter=
--FILE--
<?php
require __DIR__ . '/interruptions.inc';

session_save_path(sys_get_temp_dir());
session_start();
$_SESSION['freed'] = new stdClass();
$_SESSION['stream'] = Interruptions\Closing::open(fn () => Fiber::suspend());

$fiber = new Fiber(fn () => session_unset());
$fiber->start();
Interruptions\copyAfterReuse();
$fiber->resume();
session_destroy();
?>
--EXPECT--
element: $box[0][0], in Interruptions\copyAfterReuse
unknown: something that the scan cannot see
