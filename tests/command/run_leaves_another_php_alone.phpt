--TEST--
A child of another PHP build runs silently, with its own configuration and without the extension
--FILE--
<?php

require __DIR__ . '/processes.inc';

// Where the system's PHP is the one under test, the run's settings are made those of another version.
$other = realpath('/usr/bin/php') !== realpath(getenv('PHP'))
    ? '/usr/bin/php'
    : 'sed -i "s/build\.8\./build.7./" "${PHP_INI_SCAN_DIR##*:}"/*.ini; php';
script('state.php', 'echo json_encode([get_loaded_extensions(), ini_get("precision"), ini_get("cowtrace.mode")]);');
program('both', "#!/bin/sh\nphp copy.php\n$other -d precision=5 -d display_startup_errors=1 state.php >state 2>&1");
trace('./both');
$plain = output(substr($other, strrpos(" $other", ' ')) . ' -d precision=5 state.php');
var_dump(file_get_contents('state') === $plain);
?>
--EXPECT--
> ./both
  0: copy.php, parent none, completed, copies 1
bool(true)
