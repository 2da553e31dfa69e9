<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** What newer versions of the language add to each list that programs are made from, by the version that it needs. */
final class Dialect
{
    private const ADDITIONS = [
        80400 => [
            'declarations' => [<<<'PHP'
                class Hooked {
                public array $rows = [] { get => $this->rows; set => $value; }
                public string $word = '' { get => $this->word; set => $value; }
                public string $checked = '' { set => $value; }
                public array $lent = [] { &get => $this->lent; }
                public string $virtual { get => $this->word; set { $this->word = $value; } }
                public \Closure $run { set { $value(); } }
                }
                class Guarded {
                public function __construct(public private(set) array $rows, public private(set) string $word) {}
                public function within(\Closure $work) { $work->call($this); }
                }
                PHP],
            'homes' => [
                'hooks' => [
                    'setUp' => '$hooked = new Hooked(); $hooked->rows = @newArray; $hooked->lent = @newArray; '
                        . '$hooked->word = @newString; $hooked->checked = @newString;',
                    'overloaded' => true,
                    'array' => ['$hooked->lent'],
                    'string' => ['$hooked->word', '$hooked->checked', '$hooked->virtual'],
                    'statements' => [
                        '$hooked->rows = @place;', '@place = $hooked->rows;', '$hooked->rows += @array; // unclaimed',
                        'attempt(function () use ($hooked) { $hooked->rows[] = 1; });',
                        '$hooked = clone $hooked;', '@holder = get_object_vars($hooked);',
                    ],
                ],
                'lazy objects' => [
                    'setUp' => '$ghost = lazy_ghost(@newArray, @newString); '
                        . '$proxy = lazy_proxy(@newArray, @newString);',
                    'overloaded' => true,
                    'array' => ['$ghost->plain', '$proxy->plain', '$proxy->typed'],
                    'string' => ['$ghost->word', '$proxy->word', '$proxy->typedWord'],
                    'statements' => [
                        '$ghost = lazy_ghost(@array, @string);', '$proxy = lazy_proxy(@array, @string);',
                        '$proxy = clone $proxy;', '@holder = clone $ghost;', '@holder = get_object_vars($proxy);',
                    ],
                ],
                'asymmetric visibility' => [
                    'setUp' => '$guarded = new Guarded(@newArray, @newString); $open = $guarded->rows;',
                    'array' => ['$open'],
                    'string' => [],
                    'statements' => [
                        'attempt(function () use ($guarded) { $guarded->rows[@key] = 1; });',
                        'attempt(function () use ($guarded) { $guarded->word .= "x"; });',
                        '$guarded->within(function () { $this->rows[@key] = 1; $this->word .= "x"; });',
                        '$guarded = new Guarded(@place, @stringPlace);', '@holder = $guarded->word;',
                    ],
                ],
            ],
            'places' => [
                '$subject->word' => '$subject = lazy_ghost([], ""); $subject->word = @value;',
                '$subject->spare' => '$subject = lazy_proxy([], ""); $subject->spare = @value;',
            ],
            'holders' => [
                ['property', '@name', '$@name = lazy_proxy([], ""); $@name->plain = @place;@write'],
                ['closure', '@name', '$@name = lazy_holding(@place);@write'],
            ],
            'distances' => ['$runner = new Hooked(); $runner->run = function () use (&$subject, &$bound) {@write};'],
            'scenes' => [
                '$kept = text(@bytes); $guarded = new Guarded([], $kept);'
                    . "\ntry { \$guarded->word .= 'x'; } catch (\\Error) {} // planted: none",
                '$kept = list_of(@count); $guarded = new Guarded($kept, "");'
                    . "\ntry { \$guarded->rows[] = 1; } catch (\\Error) {} // planted: none",
                '$hooked = new Hooked(); $hooked->word = text(@bytes);'
                    . "\n\$hooked->word .= 'x'; // planted: write; property hooked->word",
            ],
        ],
        80500 => [
            'statements' => [
                '@place = @place |> changed(...);', '@place = @array |> same(...) |> array_values(...);',
                '@stringPlace = @string |> strrev(...) |> (fn ($piped) => $piped . "x");',
                '@holder = @place |> (function ($piped) { $piped[@key] = @digit; return $piped; });',
            ],
            'holders' => [
                ['argument', '', '@place |> (function () use (&$subject, &$bound) {@write});'],
            ],
            'distances' => ['1 |> (function ($piped) use (&$subject, &$bound) {@write});'],
        ],
    ];

    /** @return array<mixed> what this PHP adds to the list */
    public static function additions(string $list): array
    {
        $known = array_filter(self::ADDITIONS, fn (int $since): bool => PHP_VERSION_ID >= $since, ARRAY_FILTER_USE_KEY);

        return array_merge(...array_column($known, $list));
    }
}
