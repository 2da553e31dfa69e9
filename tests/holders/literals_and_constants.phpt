--TEST--
A literal, a constant and a default value are named
--FILE--
<?php
require __DIR__ . '/holders.inc';

define('LIMITS', rows());

class Theme
{
    public const COLOURS = ['red', 'green'];

    public array $sizes = [1, 2];
}

function write(array $list): void
{
    $list[] = 1;
}

function literal(): void
{
    write([3, 4]);
}

function nested(): void
{
    $table = [[1, 2, 3, 4, 5, 6, 7, 8, 9]];
    $table[0][] = 10;
}

function defaultValue(): void
{
    $theme = new Theme();
    $theme->sizes[] = 3;
}

function character(): void
{
    $text = chr(65);
    $text .= 'b';
}

showHolders('literal');
showHolders('nested');
showHolders(fn () => write(LIMITS));
showHolders(fn () => write(constant('Theme::COLOURS')));
showHolders('defaultValue');
showHolders('character');
?>
--EXPECT--
literal: a literal, in literal
literal: an element of a literal, in nested
literal: LIMITS
literal: Theme::COLOURS
literal: the default of Theme::$sizes
literal: PHP's table of one-character strings
