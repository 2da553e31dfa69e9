<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/**
 * One write to a value whose other holders the generator planted. The write's line ends in a
 * comment that says what the report must show: `// planted: KIND; HOLDER_KIND NAME; ...`, or
 * `// planted: none` where nobody else holds the value.
 */
final class Scene
{
    /** Place => how it gets @value. */
    private const PLACES = [
        '$subject' => '$subject = @value;',
        '$bound' => '$subject = @value; $bound = &$subject;',
        '$subject["in"]' => '$subject = ["in" => same(@value)];',
        '$subject[0]["in"]' => '$subject = [["in" => same(@value)]];',
        '$subject->plain' => '$subject = new Box(); $subject->plain = @value;',
        '$subject->either' => '$subject = new Box(); $subject->either = @value;',
        '$subject->added' => '$subject = new \stdClass(); $subject->added = @value;',
        'Own::$subject' => 'Own::$subject = @value;',
        '$GLOBALS["shared"]' => '$GLOBALS["shared"] = @value;',
    ];

    /** Holder kind, what its name contains, and the code around @write. */
    private const HOLDERS = [
        ['variable', '@name', '$@name = @place;@write same($@name);'],
        ['variable', '@name', '$@name = @place; $@name_too = &$@name;@write same($@name);'],
        ['global', '@name', '$GLOBALS["@name"] = @place;@write'],
        ['static', '@name', 'Own::$@name = @place;@write'],
        ['static', 'remembered', 'remember(@place);@write remember(null);'],
        ['property', '@name->plain', '$@name = new Box(); $@name->plain = @place;@write'],
        ['property', '@name->either', '$@name = new Box(); $@name->either = @place;@write'],
        ['property', '@name->added', '$@name = new \stdClass(); $@name->added = @place;@write'],
        ['property', '@name->secret', '$@name = new Lender(); $@name->rows = @place;@write'],
        ['element', '@name', '$@name = [1, @place];@write same($@name);'],
        ['element', '@name', '$@name = ["deep" => [[@place]]];@write same($@name);'],
        ['closure', '@name', '$@name = capturing(@place);@write'],
        ['generator', '@name', '$@name = paused_generator(@place);@write'],
        ['fiber', '@name', '$@name = paused_fiber(@place);@write'],
        ['backtrace', '@name', '$@name = exception_with(@place);@write'],
        ['argument', '', 'arguments(@place, (function () use (&$subject, &$bound) {@write})());'],
        ['argument', '', 'Skipped::doing(function () use (&$subject, &$bound) {@write})(given: @place);'],
        ['element', '@name', '$@name = new \SplMinHeap(); $@name->insert(@place);@write'],
    ];

    private const ARRAY_HOLDERS = [
        ['foreach', '', 'foreach (@place as $item) {@write break; }'],
    ];

    /** What may stand between the holders and the write. */
    private const DISTANCES = [
        '@write', '@write', '@write',
        '(function () use (&$subject, &$bound) {@write})();',
        'array_map(function () use (&$subject, &$bound) {@write}, [1]);',
        '(function () use (&$subject, &$bound) {@write yield; })()->current();',
        '(new \Fiber(function () use (&$subject, &$bound) {@write}))->start();',
        'Skipped::doing(function () use (&$subject, &$bound) {@write})(given: 1);',
    ];

    /** Kind of copy, and the statement. Those between @before and @after allocate nothing but the copy. */
    private const ARRAY_WRITES = [
        ['write', '@before @place[1] = 5; @after'],
        ['write', '@before @place[1]++; @after'],
        ['write', '@before @place[1] *= 2; @after'],
        ['write', '@before unset(@place[1]); @after'],
        ['write', '@place[] = 5;'],
        ['write', '@place["new"]["in"] = 5;'],
        ['write', '[@place[1]] = list_of(1);'],
        ['reference', '$element = &@place[1];'],
        ['reference', 'overwrite(@place[1]);'],
        ['reference', '[1 => &$element] = @place;'],
        ['foreach', 'foreach (@place as &$element) { $element = 0; }'],
        ['builtin', 'sort(@place);'],
        ['builtin', 'end(@place);'],
        ['builtin', 'array_pop(@place);'],
        ['builtin', 'array_push(@place, 5);'],
    ];

    private const STRING_WRITES = [
        ['write', '@before @place .= "x"; @after'],
        ['write', '@before @place[1] = "x"; @after'],
        ['write', '@before @place++; @after'],
    ];

    private const VALUES = [
        'array' => ['list_of(@count)', 'map_of(@count) + [1 => 1]', 'holed(@count)', 'drained(@count)'],
        'string' => ['text(@bytes)'],
        'count' => ['2', '3', '8', '9', '33', '130', '300'],
        // None is at or just below a multiple of 8, so an append in place allocates nothing.
        'bytes' => ['2', '9', '100', '1025', '3049', '4073', '20001', '@rareBytes'],
        'rareBytes' => ['30', '30', '30', '30', '30', '30', '30', '30', '500', '500', '70001', '2100001'],
    ];

    private const LITERALS = ['array' => 'same([4, 5, 6])', 'string' => 'same("in the source")'];

    /** The scene's statements. At top level its variables are globals. */
    public static function source(bool $topLevel): string
    {
        $type = Grammar::pick(['array', 'array', 'string']);
        $places = self::PLACES + Dialect::additions('places');
        $place = Grammar::pick(array_keys($places));
        [$kind, $write] = Grammar::pick($type === 'array' ? self::ARRAY_WRITES : self::STRING_WRITES);
        $isLiteral = mt_rand(0, 11) === 0;
        // Nobody can tell who holds a literal that has no refcount, so it gets no other holder.
        $holders = $isLiteral ? [] : self::holders($type);

        $expected = $isLiteral ? ['literal '] : [];
        $code = Grammar::pick([...self::DISTANCES, ...Dialect::additions('distances')]);
        foreach ($holders as $number => [$holderKind, $name, $around]) {
            $holderKind = $holderKind === 'variable' && $topLevel ? 'global' : $holderKind;
            $expected[] = str_replace('@name', "holder$number", "$holderKind $name");
            $code = strtr($around, ['@name' => "holder$number", '@write' => "\n$code\n"]);
        }
        if ($kind === 'write' && array_column($holders, 0) === ['foreach']) {
            $kind = 'foreach';
        }
        // `++` on a typed property keeps the old value in case the new one is refused, so it always copies.
        if ($expected === [] && $place === '$subject->either') {
            $write = str_replace('@place++', '@place[0] = "x"', $write);
        }
        $comment = $expected === [] ? 'none' : implode('; ', [$kind, ...array_map(rtrim(...), $expected)]);
        $code = str_replace('@write', "\n$write // planted: $comment\n", $code);

        $grammar = new Grammar(self::VALUES + Statements::RULES + [
            'value' => [$isLiteral ? self::LITERALS[$type] : "@$type"],
        ]);

        return $grammar->expand(str_replace('@place', $place, $places[$place] . "\n$code\ndump(@place);"));
    }

    /** One of the scenes that only a newer language can play, if there are any. */
    public static function newer(): string
    {
        return (new Grammar(self::VALUES))->expand(Grammar::pick(Dialect::additions('scenes') ?: ['']));
    }

    /** @return list<array{string, string, string}> up to two, the innermost first */
    private static function holders(string $type): array
    {
        $holders = [...self::HOLDERS, ...Dialect::additions('holders')];
        $holders = $type === 'array' ? [...$holders, ...self::ARRAY_HOLDERS] : $holders;
        shuffle($holders);
        $holders = array_slice($holders, 0, Grammar::pick([0, 1, 1, 1, 1, 2, 2]));
        // A pending call runs what is inside it in a closure, where variables would be neither global nor lasting.
        usort($holders, fn (array $a, array $b): int => ($b[0] === 'argument') <=> ($a[0] === 'argument'));

        return $holders;
    }
}
