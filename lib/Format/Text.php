<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Palette;
use Cowtrace\Php\Extension;

/** The extension's summary, in colour on a terminal. */
final class Text implements Format
{
    public const TOP = 10;

    public function __construct(
        private readonly int $top,
        private readonly Palette $palette,
        private readonly string $sort = 'time',
        private readonly bool $derived = true
    ) {
        Extension::need();
    }

    public function render(array $report): string
    {
        return cowtrace_summary($report, $this->top, $this->sort, $this->derived, $this->palette->coloured);
    }
}
