--TEST--
A variable in this frame or a caller, a global, and both kinds of static are named
--FILE--
<?php
require __DIR__ . '/holders.inc';

class Registry
{
    public static array $rows;
}

function remember(array $rows): void
{
    static $remembered;
    $remembered = $rows;
}

function change(array $list): void
{
    $local = $list;
    $list[] = 1;
}

function caller(): void
{
    $mine = $GLOBALS['everywhere'] = Registry::$rows = rows();
    remember($mine);
    change($mine);
}

showHolders('caller');
?>
--EXPECT--
variable: $local, in change
variable: $mine, in caller
global: $everywhere
static: Registry::$rows
static: static $remembered, in remember
