<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** A random run of statements over a few homes. Nobody knows beforehand what it copies. */
final class Body
{
    private const MAX_DEPTH = 2;

    private Grammar $grammar;
    /** @var list<array<string, mixed>> */
    private array $homes;
    private bool $tries;
    private int $depth = 0;
    private bool $inClosure = false;

    /** @param string $pause a statement that suspends the body's generator or fiber, if it is one */
    public function __construct(bool $isMethod, private string $pause)
    {
        $others = Homes::OTHERS + Dialect::additions('homes');
        shuffle($others);
        $this->homes = [$isMethod ? Homes::THIS : Homes::LOCALS, ...array_slice($others, 0, mt_rand(0, 2))];
        $this->tries = mt_rand(0, 2) === 0;
        $direct = array_filter($this->homes, fn (array $home): bool => !isset($home['overloaded']));
        $lone = array_filter($direct, fn (array $home): bool => !isset($home['table']));

        $this->grammar = new Grammar(Values::RULES + Statements::RULES + [
            'place' => array_merge(...array_column($this->homes, 'array')),
            'stringPlace' => array_merge(...array_column($this->homes, 'string')),
            'direct' => array_merge(...array_column($direct, 'array')),
            'directString' => array_merge(...array_column($direct, 'string')),
            'loneString' => array_merge(...array_column($lone, 'string')),
            'home' => array_merge(...array_column($this->homes, 'statements')),
            'newer' => Dialect::additions('statements') ?: ['@simple'],
            'captures' => $this->captures(...),
            'block' => fn (): string => $this->block($this->inClosure),
            'closureBlock' => fn (): string => $this->block(true),
        ]);
    }

    public function source(): string
    {
        $lines = [...array_column($this->homes, 'setUp'), '$h = $i = $r = $v = $w = null;'];
        for ($left = mt_rand(6, 12); $left > 0; $left--) {
            $lines[] = $this->statement();
        }
        $places = array_merge(...array_column($this->homes, 'array'), ...array_column($this->homes, 'string'));
        $lines[] = 'dump(' . implode(', ', array_unique($places)) . ');';

        return implode("\n", array_map($this->grammar->expand(...), $lines));
    }

    private function statement(): string
    {
        $nests = $this->depth < self::MAX_DEPTH;

        return match (mt_rand(0, 15)) {
            0, 1, 2 => $nests ? '@compound' : '@write',
            3 => $nests && $this->tries ? '@try' : '@share',
            4 => $this->depth === 0 ? '@once' : '@share',
            5 => $this->pause !== '' && !$this->inClosure ? $this->pause : '@hold',
            6 => '@newer',
            default => '@simple',
        };
    }

    private function block(bool $inClosure): string
    {
        $outside = $this->inClosure;
        $this->inClosure = $inClosure;
        $this->depth++;
        $block = "\n";
        for ($left = mt_rand(1, 3); $left > 0; $left--) {
            $block .= $this->grammar->expand($this->statement()) . "\n";
        }
        $this->depth--;
        $this->inClosure = $outside;

        return $block;
    }

    /** A `use` list of the homes' variables, each by value or by reference. */
    private function captures(): string
    {
        preg_match_all('/\$(?!this|GLOBALS)\w+/', implode(array_column($this->homes, 'setUp')), $variables);
        $captured = array_unique([...$variables[0], '$w']);

        return implode(', ', array_map(fn (string $name): string => Grammar::pick(['&', '&', '']) . $name, $captured));
    }
}
