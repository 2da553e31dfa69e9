<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** Declared properties of every sort. */
final class Box
{
    public $plain;
    public array $typed;
    public array|string $either = '';
    public $word;
    public $spare;
    public string $typedWord;

    public function __construct(public readonly array $fixed = [], string $word = '')
    {
        $this->plain = $this->typed = $fixed;
        $this->word = $this->typedWord = $word;
    }

    public function __toString(): string
    {
        return 'box';
    }
}
