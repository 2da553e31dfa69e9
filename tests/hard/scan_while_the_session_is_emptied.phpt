--TEST--
session_unset() leaves freed values in $_SESSION while it runs destructors, so only variables are searched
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
require __DIR__ . '/../holders/holders.inc';

function work(): void
{
    $kept = $rows = rows();
    $list = [$rows];
    // With a hidden holder, the scan goes through everything that it may.
    hide($rows);
    $rows[] = 1;
}

function closing(): Generator
{
    try {
        yield;
    } finally {
        showHolders('work');
    }
}

final class Copier
{
    public function __destruct()
    {
        showHolders('work');
    }
}

session_save_path(sys_get_temp_dir());
session_start();
$_SESSION = [[range(1, 9)], (object) ['a' => range(1, 9)], new Copier(), closing()];
$_SESSION[3]->current();
session_unset();
session_destroy();

echo "A destructor that no built-in has run:\n";
new Copier();
?>
--EXPECT--
variable: $kept, in work
unknown: something that the scan cannot see, 2 times
variable: $kept, in work
unknown: something that the scan cannot see, 2 times
A destructor that no built-in has run:
variable: $kept, in work
element: $list[0], in work
unknown: something that the scan cannot see
