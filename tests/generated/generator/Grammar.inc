<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/**
 * Expands templates by seeded choice. `@name` stands for any alternative of that rule; `@name1`
 * stands for the same choice wherever it appears in one template.
 */
final class Grammar
{
    /** @param array<string, list<string>|\Closure(): string> $rules */
    public function __construct(private array $rules)
    {
    }

    /**
     * @template T
     * @param array<T> $choices
     * @return T
     */
    public static function pick(array $choices): mixed
    {
        return array_values($choices)[mt_rand(0, count($choices) - 1)];
    }

    public function expand(string $template): string
    {
        $chosen = [];

        return preg_replace_callback('/@([a-zA-Z]+)(\d?)/', function (array $match) use (&$chosen): string {
            [$placeholder, $name, $number] = $match;

            return $number === '' ? $this->choose($name) : $chosen[$placeholder] ??= $this->choose($name);
        }, $template);
    }

    private function choose(string $name): string
    {
        $rule = $this->rules[$name];

        return $this->expand(is_array($rule) ? self::pick($rule) : $rule());
    }
}
