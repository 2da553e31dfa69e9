<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Printable;

/** An HTML element. Every string put into one is text; only another Tag is markup. */
final class Tag
{
    private function __construct(public readonly string $html)
    {
    }

    /**
     * @param string $name the element, then any classes: "p.advice"
     * @param string|self|list<mixed>|null $content nulls are left out
     * @param array<string, string> $attributes
     */
    public static function of(string $name, string|self|array|null $content, array $attributes = []): self
    {
        [$element, $classes] = explode('.', $name, 2) + [1 => ''];
        $open = $element;
        foreach (array_filter(['class' => strtr($classes, '.', ' ')]) + $attributes as $key => $value) {
            $open .= " $key=\"" . self::markup($value) . '"';
        }
        return new self("<$open>" . self::markup($content) . "</$element>");
    }

    /** @param string|self|list<mixed>|null $content */
    private static function markup(string|self|array|null $content): string
    {
        return match (true) {
            $content instanceof self => $content->html,
            is_array($content) => implode(array_map(self::markup(...), $content)),
            default => htmlspecialchars(Printable::line($content ?? '')),
        };
    }
}
