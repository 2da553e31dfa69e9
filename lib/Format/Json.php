<?php

declare(strict_types=1);

namespace Cowtrace\Format;

/** The report itself, as the extension saves it. */
final class Json implements Format
{
    public const FLAGS = JSON_THROW_ON_ERROR | JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE;

    public function render(array $report): string
    {
        return json_encode($report, self::FLAGS | JSON_PRESERVE_ZERO_FRACTION) . "\n";
    }
}
