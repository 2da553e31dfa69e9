<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** The rules for values that no variable holds yet. */
final class Values
{
    public const RULES = [
        'size' => ['1', '2', '3', '3', '4', '5', '8', '9', '17'],
        'length' => ['2', '6', '7', '20', '100', '1023', '1200', '3047', '5000'],
        'digit' => ['0', '1', '2', '3', '7'],
        'key' => ['0', '0', '1', '2', '40', '-1', "'k0'", "'k1'", "'1'", "'new'", 'same(1)', "same('k0')"],
        'element' => [
            '@digit', '@digit', '1.5', 'null', "'word'", 'text(5)', 'new Noisy()', 'new Noisy()',
            '[1, 2]', 'list_of(2)',
        ],
        'literal' => ['[1, 2, 3]', "['k0' => 1, 'k1' => 'two']", "[[1], ['k0' => [2]]]", '[]', 'Own::ROWS'],
        'newArray' => [
            'list_of(@size)', 'list_of(@size)', 'map_of(@size)', 'drained(@size)', 'holed(@size)', '@literal',
            '[@element, @element]', "['k0' => @element, 1 => @element]", '[list_of(2), map_of(2), text(9)]',
        ],
        'newString' => ['text(@length)', 'text(@length)', "'literal'", 'Own::WORD'],
    ];
}
