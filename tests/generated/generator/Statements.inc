<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/**
 * The rules for the statements of a random body. Body adds the rules that depend on the program:
 * `place` and `stringPlace` (any place), `direct` and `directString` (not overloaded), `loneString`
 * (in no table that may be shared), `home`, `newer`, `captures`, `block` and `closureBlock`.
 *
 * `$v` and `$r` may be bound to any element and `$w` may have any type. Only `once` statements,
 * which never stand in a loop, can double a value's size.
 */
final class Statements
{
    public const RULES = [
        'array' => ['@place', '@place', '@newArray'],
        'string' => ['@stringPlace', '@stringPlace', '@newString'],
        'any' => ['@place', '@place', '@stringPlace'],
        'holder' => ['$h', '$i'],
        'limit' => ['if (enough()) { break; }'],
        'loop' => [' @limit@block'],

        'simple' => [
            '@share', '@share', '@hold', '@write', '@write', '@write', '@reference', '@list', '@builtin', '@rebuild',
            '@stringWrite', '@measured', '@measured', '@home', '@home', '@look', '@wild', '@warning',
        ],
        'share' => [
            '@place = @array;', '@place = @place;', '@stringPlace = @string;', '@holder = @any;',
            '@place = same(@place);', '@place = enough() ? @place : @array;', '@place = @place ?? [];',
        ],
        'hold' => [
            '@holder = [@any, new Noisy()];', '@holder = new Box(@place, @stringPlace);', '@holder = capturing(@any);',
            '@holder = fn () => @any;', '@holder = paused_generator(@any);', '@holder = paused_fiber(@any);',
            '@holder = exception_with(@any);', '@holder = backtrace_with(@any);', '@holder = arguments(@any, @any);',
            '@holder = new \ArrayIterator(@place);', '@holder = null;', '$h = $i = null;',
        ],
        'write' => [
            '@place[@key] = @element;', '@place[@key] = @element;', '@place[] = @element;', 'unset(@place[@key]);',
            '@place[@key] ??= @element;', '@place["n"]++;',
            '@place["n"] += 2;', '--@place["n"];', '@place["w"] .= "x";', '@place["in"][@key] = @element;',
            '@place["in"][] = @digit;', 'unset(@place["in"][@key]);', '@place[@key] = @place[@key] = @digit;',
            '@direct += @array;', '@direct1 += @direct1;', '@place = @array + @array;', '@direct += [];',
            'arguments(@place1, @place1[@key] = @digit);',
            '@holder = [@place1, @place1[] = @digit];', '@place1[@key] = count(@place1);',
            '@direct1["in"] ??= [1]; @direct1["in"] += map_of(2);',
        ],
        'reference' => [
            '@direct = &@direct;', '@directString = &@directString;', '$r = &@place[@key];', '$r = &@place[];',
            '@direct[@key] = &$r;', '$r = @element;', 'unset($r, $v);', 'overwrite(@place[@key]);', 'append(@place);',
            'append(@place["in"]);', 'same("Cowtrace\Tests\Generated\overwrite")(@place[@key]);',
            '$r = &first(@direct);', '@holder = [&@direct[@key]];', 'overwrite(value: @place[@key]);',
            'overwrite_all(...@place);', 'overwrite_all(@place[0], @place[1]);',
            'preg_match("/a/", "a", @place[@key]);',
            'foreach (lend(@direct) as &$v) { $v = 5; @limit }',
        ],
        'list' => [
            '[@place1, @place2] = [@place2, @place1];', '[$v, $w] = @place;', '["k0" => $w] = @place;',
            '[&$r] = @direct;', '[$w, &$r] = @direct;', '["in" => [&$r]] = @direct;',
            '[@place[0], @place[1]] = [@digit, @element];', '[@place1[1], @place1[0]] = list_of(2);',
            '[@stringPlace1, @stringPlace2] = [@stringPlace2, @stringPlace1];', '[, [$w]] = [1, [@any]];',
        ],
        'builtin' => [
            'sort(@place, SORT_STRING);', 'ksort(@place, SORT_STRING);', 'usort(@place, fn ($x, $y) => 0);',
            'end(@place);', 'reset(@place);', 'next(@place);', 'array_pop(@place);', 'array_shift(@place);',
            'array_push(@place, @element);', 'array_unshift(@place, @element);', 'array_splice(@place, 1, 1);',
            'array_walk(@place, function (&$x) { $x = 3; });', 'echo count(@place), key(@place), "\n";',
            '@place = array_reduce([1, 2], function ($carry, $x) { $carry[$x] = $x; return $carry; }, @array);',
        ],
        'rebuild' => [
            '@place = array_merge(@place, @newArray);', '@place = [...@place, @element];',
            '@place = array_values(@place);', '@place = array_keys(@place);', '@place = array_slice(@place, 1);',
            '@place = array_replace(@place, @array);', '@place = array_filter(@place);',
            '@place = (array) (object) @place;', '@place = array_map(fn ($x) => $x, @place);',
            '@place = array_merge(@place, []);', '@place = arguments(...array_values(@place));',
        ],
        'stringWrite' => [
            '@stringPlace .= "tail";', '@stringPlace .= @digit;', '@stringPlace .= new Noisy();', '@stringPlace .= "";',
            '@directString[1] = "y";', '@directString[-1] = "b";', '@directString[30] = "c";', '@directString++;',
            '$w = @directString++;', '@stringPlace1 = @stringPlace1 . "x";', '@stringPlace = "x" . @string;',
            '$w = @string; @stringPlace = "a{$w}b";', '@stringPlace = substr(@string, 1) . "ab";',
        ],
        // Each of these allocates nothing but its copies. An empty array's copy is not listed.
        'measured' => [
            'if (($length = strlen(@loneString1)) < 4000) { @before @loneString1 .= "x"; @afterAppend }',
            'if (($length = strlen(@loneString1)) < 4000) { @before @loneString1 .= "x"; @afterAppend }',
            '$made = $long = ["in" => same(@string)]; @before $made["in"] .= "x"; @after same($long); @forget',
            'if (strlen(@directString1) > 0) { @before @directString1[0] = "q"; @after }',
            'if (count(@direct1) > 0) { @before unset(@direct1["absent"]); @after }',
            'if (strlen($long = @string) > 1100) { @before $made = @longString; @after @forget }',
        ],
        'longString' => ['$long . "x"', '"x" . $long', '"<{$long}>"', '"{$long}{$long}"', 'substr($long, 2)'],
        'forget' => ['same($made); $made = $long = null;'],
        'before' => ['$before = memory_get_usage();'],
        'after' => ['$grew = memory_get_usage() - $before; allocated(__LINE__, $grew);'],
        // Below a page, an append in place grows a string by less than the string and its header take.
        'afterAppend' => [
            '$grew = memory_get_usage() - $before; allocated(__LINE__, $grew > $length + 24 ? $grew : 0);',
        ],
        'look' => ['debug_zval_dump(@place);', 'dump(@any);', 'echo gc_collect_cycles(), "\n";', 'look();'],
        'wild' => [
            '$w = @any;', '$w = @element;', '$w = false;', 'unset($w);',
            'attempt(function () use (&$w) { @wildWrite });', 'attempt(function () use (&$w) { @wildWrite });',
        ],
        'wildWrite' => [
            '$w[@key] = 1;', '$w[] = 1;', '$w[0][0] = 1;', '$w .= "x";', '$w++;', '$w--;', 'unset($w[@key]);',
            '$w += [5 => 1];', '$r = &$w[0];', 'foreach ($w as &$x) { break; }', '[&$r] = $w;', '$w[0] .= "x";',
        ],
        'warning' => [
            '@place[$undefined] = 1;', '@place[1.5] = 1;', '@place[@key] = $undefined;', '@stringPlace .= $undefined;',
            '@directString[0] = "long";', '@directString[-9999] = "x";', '@stringPlace .= same([]);',
            'on_error(function () use (&$h, @captures) { $h = @any; }); @place["missing"] .= "x";',
        ],

        'fault' => [
            'throw new \LogicException("midway");', '@place[[]] = 1;', 'unset(@place[new Noisy()]);',
            '@place[@key] = fail(@any);', '@place[fail()] = 1;', 'arguments(@any, fail());', '@direct += 1;',
            '@place1[PHP_INT_MAX] = 1; try { @place1[] = 2; } finally { unset(@place1[PHP_INT_MAX]); }',
            '@directString[] = "x";', '@directString[0] = "";', '@directString["key"] = "x";',
            '@directString[0][0] = "x";', '$r = &@directString[0];', '@stringPlace .= new \stdClass();',
            '@place["n"] %= 0;', 'usort(@place, fn () => fail());', 'array_walk(@place, fn (&$x) => fail());',
            '@place = [...@place, ...same(1)];', '@place = array_merge(@place, same(1));',
            '@place1["bomb"] = new Noisy(throws: true); unset(@place1["bomb"]);',
            'on_error(fn () => fail()); @place[$undefined] = 1;', 'on_error(fn () => fail()); @place["absent"]++;',
        ],
        'once' => [
            '@place[@key] = @place;', '@place1[] = @place1;', '@direct1["self"] = &@direct1;',
            '@stringPlace .= @string;', '@directString1 .= @directString1;', '@place = array_merge(@place, @place);',
            '@place[@key] = @stringPlace;', '[@place1[0], @place1[1]] = @place1;',
        ],
        'compound' => [
            'foreach (@place as $v) {@loop}', 'foreach (@array as $k => $v) {@loop}', 'foreach (@place as &$v) {@loop}',
            'foreach (@place1 as $k => $v) { @place1[$k] = @digit;@loop}',
            'foreach (@place as $k => &$v) { $v = @element;@loop} unset($v);',
            'foreach (same(@place) as &$v) {@loop}', 'foreach (@literal as &$v) {@loop}',
            'foreach ([@place, @place] as [$w]) {@loop}', 'foreach (@place as @place["last"]) { break; }',
            '$pairs = [@place, @place]; foreach ($pairs as [&$r]) {@loop}',
            'foreach (each_of(@place) as $v) {@loop}', 'foreach (new \ArrayIterator(@place) as $v) {@loop}',
            'while (!enough()) {@block}', 'if (enough()) {@block} else {@block}',
            'attempt(function () use (@captures) {@closureBlock@fault });',
            'attempt(function () use (@captures) { foreach (@place as &$v) { @limit@closureBlock@fault } });',
            'array_map(function () use (@captures) {@closureBlock}, [1, 2]);',
            '@holder = new Noisy(function () use (@captures) { @write });',
            'Interruption::@interruption(function () use (@captures) {@closureBlock});',
            'Skipped::doing(function () use (@captures) {@closureBlock})(given: @any);',
        ],
        // The signal takes a child process, so it is the rarest.
        'interruption' => ['whileEmptying', 'whileEmptying', 'besideAFiber', 'besideAFiber', 'afterFinally'],
        // The optimizer and the JIT infer no types in a function with a try, so only some bodies have these.
        'try' => [
            'try {@block@fault } catch (\Throwable $e) { caught($e); }',
            'try { foreach (@place as $v) {@loop@fault } } catch (\Throwable $e) { caught($e); } finally {@block}',
        ],
    ];
}
