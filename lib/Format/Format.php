<?php

declare(strict_types=1);

namespace Cowtrace\Format;

/** One way to present a report. */
interface Format
{
    /** @param array<string, mixed> $report */
    public function render(array $report): string;
}
