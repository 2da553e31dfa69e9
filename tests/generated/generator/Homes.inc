<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/**
 * Where a random body keeps its values. A program uses only a few homes, so that its statements
 * meet on the same values.
 *
 * `setUp` fills the home. `array` and `string` are its places, which keep their type throughout.
 * `overloaded` places run code when used, so they cannot be bound by reference or measured.
 * A `table` holds its places in an array that a write may have to copy first.
 * `statements` act on the home as a whole.
 */
final class Homes
{
    public const LOCALS = [
        'setUp' => '$a = @newArray; $b = @newArray; $s = @newString;',
        'array' => ['$a', '$a', '$b'],
        'string' => ['$s'],
        'statements' => ['$b = $a;', 'unset($a); $a = $b;', '$a = changed($a);', '[$a, $b] = [$b, $a];'],
    ];

    public const THIS = [
        'setUp' => '$this->rows = @newArray;',
        'array' => ['$this->rows', '$this->defaults', 'static::$plain'],
        'string' => ['$this->word'],
        'statements' => ['@holder = clone $this;', '@holder = get_object_vars($this);'],
    ];

    public const OTHERS = [
        'references' => [
            'setUp' => '$c = @newArray; $alias = &$c; $t = @newString; $u = &$t;',
            'array' => ['$c', '$alias'],
            'string' => ['$t', '$u'],
            'statements' => ['unset($alias); $alias = $c;', 'unset($u); $u = $t;', '@holder = [&$c, &$t];'],
        ],
        'elements' => [
            'setUp' => '$n = ["rows" => @newArray, "deep" => [@newArray, @newString], "word" => @newString]; $m = $n;',
            'table' => true,
            'array' => ['$n["rows"]', '$n["deep"][0]', '$m["rows"]'],
            'string' => ['$n["word"]', '$n["deep"][1]', '$m["word"]'],
            'statements' => ['$m = $n;', '@holder = $n;', '@holder = $n["deep"];', '[$n, $m] = [$m, $n];'],
        ],
        'properties' => [
            'setUp' => '$o = new Box(@newArray, @newString); $field = same("plain");',
            'array' => ['$o->plain', '$o->typed', '$o->{$field}'],
            'string' => ['$o->word', '$o->typedWord'],
            'statements' => [
                '$o = clone $o;', '@holder = clone $o;', '@holder = (array) $o;', '@holder = get_object_vars($o);',
                'foreach ($o as $v) {@loop}', '@place = $o->fixed;', '@place[@key] = $o;',
                'attempt(function () use ($o) { $o->fixed[@key] = 1; });',
                'attempt(function () use ($o) { $o->typed .= "x"; });',
                'attempt(function () use ($o) { $o->fixed += [9 => 1]; }); // unclaimed',
            ],
        ],
        'dynamic properties' => [
            'setUp' => '$d = (object) ["rows" => @newArray, "word" => @newString];',
            'table' => true,
            'array' => ['$d->rows'],
            'string' => ['$d->word'],
            'statements' => ['@holder = (array) $d;', '$d = clone $d;', 'foreach ($d as $v) {@loop}'],
        ],
        'static properties' => [
            'setUp' => 'Own::$plain = @newArray;',
            'array' => ['Own::$plain', 'Own::$typed'],
            'string' => ['Own::$text'],
            'statements' => ['Own::$typed = Own::$plain;'],
        ],
        'static variables' => [
            'setUp' => 'static $kept = [1, 2, 3], $note = "static";',
            'array' => ['$kept'],
            'string' => ['$note'],
            'statements' => ['@holder = $kept;'],
        ],
        'globals' => [
            'setUp' => 'global $g; $g = @newArray; $GLOBALS["gs"] = @newString;',
            'array' => ['$g', '$GLOBALS["g"]'],
            'string' => ['$GLOBALS["gs"]'],
            'statements' => ['@holder = $GLOBALS;', 'echo (int) array_key_exists("g", same($GLOBALS));'],
        ],
        'variable variables' => [
            'setUp' => '$name = same("named"); $named = @newArray; $label = @newString;',
            'array' => ['${$name}', '$named'],
            'string' => ['${same("label")}'],
            'statements' => ['@holder = compact("named", "label");', '@holder = get_defined_vars();'],
        ],
        'magic properties' => [
            'setUp' => '$magic = new Magic(@newArray, @newString); $lender = new Lender(@newArray, @newString);',
            'overloaded' => true,
            'array' => ['$magic->rows', '$lender->rows'],
            'string' => ['$magic->word', '$lender->word'],
            'statements' => ['$magic->rows += @array; // unclaimed', '$lender = clone $lender;'],
        ],
        'ArrayAccess' => [
            'setUp' => '$access = new Offsets(@newArray, @newString); $spl = new \ArrayObject(["rows" => @newArray]);',
            'overloaded' => true,
            'array' => ['$access["rows"]', '$spl["rows"]'],
            'string' => ['$access["word"]'],
            'statements' => ['$access["rows"] += @array; // unclaimed', '@holder = $spl->getArrayCopy();'],
        ],
    ];
}
