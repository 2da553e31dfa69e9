<?php

declare(strict_types=1);

namespace Cowtrace\Report;

use Cowtrace\Console\FileName;
use Cowtrace\Console\Quantity;
use Cowtrace\Failure;

/** Reads one saved report, or says in a line why it cannot. */
final class Reader
{
    public const FORMAT = 1;
    public const MAX_BYTES = 128 * 1024 * 1024;

    private const UTF8_MARK = "\xEF\xBB\xBF";

    /**
     * @param bool $fresh whether this extension has just saved it, so that its keys need no check
     * @return array<string, mixed>
     */
    public static function read(string $name, bool $fresh = false): array
    {
        $text = self::contents($name);
        $problem = DecodingCost::objection($text);
        $report = $problem === null ? json_decode($text, true) : null;
        $problem ??= $report === null ? self::whyNotJson($text) : self::whyNotReport($report, $fresh);
        return $problem === null ? $report : throw new Failure(self::subject($name) . " $problem");
    }

    private static function subject(string $name): string
    {
        return $name === '-' ? 'standard input' : $name;
    }

    private static function contents(string $name): string
    {
        $path = $name === '-' ? 'php://stdin' : FileName::descriptor($name) ?? FileName::local($name);
        if ($name === '' || is_dir($path)) {
            throw new Failure($name === '' ? "a report's name is empty" : "$name is a folder, not a report");
        }
        $handle = @fopen($path, 'r') ?: throw Failure::ofSystem("cannot read $name");
        // A pipe has no size, so it is read up to the limit.
        $text = '';
        $size = fstat($handle)['size'];
        while ($size <= self::MAX_BYTES && !feof($handle)) {
            $chunk = @fread($handle, 65536);
            $text .= $chunk !== false ? $chunk : throw Failure::ofSystem("cannot read $name");
            $size = strlen($text);
        }
        if ($size > self::MAX_BYTES) {
            $limit = Quantity::size(self::MAX_BYTES);
            throw new Failure(self::subject($name) . " is larger than the limit for a report, $limit");
        }
        return str_starts_with($text, self::UTF8_MARK) ? substr($text, strlen(self::UTF8_MARK)) : $text;
    }

    private static function whyNotJson(string $text): string
    {
        $text = trim($text, " \t\r\n");
        return match (true) {
            $text === '' => 'is empty',
            preg_match('/^(\xFF\xFE|\xFE\xFF|\0?\{\0)/', $text) === 1
                => 'was saved as UTF-16, as Windows PowerShell does; save it as UTF-8',
            $text[0] !== '{' => 'is not a cowtrace report: it does not hold a JSON object',
            $text[-1] !== '}' => 'is cut off, or has other text at its end',
            json_last_error() === JSON_ERROR_UTF8 => 'was saved in an encoding other than UTF-8; save it as UTF-8',
            default => 'is cut off or damaged: it is not valid JSON',
        };
    }

    private static function whyNotReport(mixed $report, bool $fresh): ?string
    {
        $format = is_array($report) ? $report['format'] ?? null : null;
        if (is_int($format) && $format > self::FORMAT) {
            return "has report format $format, from a newer cowtrace; this one reads format " . self::FORMAT;
        }
        if ($format !== self::FORMAT) {
            return 'is not a cowtrace report: '
                . ($format === null ? 'it has no "format"' : 'its "format" is not the integer ' . self::FORMAT);
        }
        $fault = $fresh ? null : Schema::fault($report);
        return $fault === null ? null : "is not a whole cowtrace report: $fault";
    }
}
