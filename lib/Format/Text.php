<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Palette;
use Cowtrace\Console\Style;
use Cowtrace\Php\Summary;

/** The extension's summary, in colour on a terminal. */
final class Text implements Format
{
    public const TOP = 10;

    private const STYLES = [
        '/\Acowtrace: .*/' => Style::Bold,
        '/^\d+\. .*\n +\K\S+/m' => Style::Cyan,
        '/^\d+\. .*/m' => Style::Yellow,
        '/^ +\Kcalled from .*/m' => Style::Dim,
    ];

    public function __construct(private readonly int $top, private readonly Palette $palette)
    {
    }

    public function render(array $report): string
    {
        $text = Summary::of($report, $this->top);
        foreach (self::STYLES as $pattern => $style) {
            $paint = fn (array $match): string => $this->palette->paint($style, $match[0]);
            $text = preg_replace_callback($pattern, $paint, $text);
        }
        return $text;
    }
}
