<?php

declare(strict_types=1);

namespace Cowtrace\Report;

use Cowtrace\Php\Extension;

/** Lines of the traced program, as the extension reads them. Without the extension there are none. */
final class Source
{
    /** @var array<string, list<array<string, mixed>>> the report's `sources`, by file */
    private array $checksums = [];
    /** @var array<string, array<int, string>> */
    private array $files = [];

    /** @param array<string, mixed> $report */
    public function __construct(array $report = [])
    {
        foreach ($report['sources'] ?? [] as $source) {
            $this->checksums[$source['file']][] = $source;
        }
    }

    /** Null where the file or the line is not there, or the file has changed since the trace. */
    public function line(?string $file, ?int $number): ?string
    {
        if ($file === null || !Extension::isLoaded()) {
            return null;
        }
        $report = ['sources' => $this->checksums[$file] ?? []];
        $this->files[$file] ??= cowtrace_source($report, $file, 1, PHP_INT_MAX)['lines'];
        return $this->files[$file][(int) $number] ?? null;
    }
}
