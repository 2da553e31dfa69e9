<?php

declare(strict_types=1);

namespace Cowtrace\Report;

use Cowtrace\Console\FileName;
use Cowtrace\Console\Progress;
use Cowtrace\Console\Stream;
use Cowtrace\Failure;

/** Makes one report of the files and folders named on a command line. */
final class Inputs
{
    /**
     * @param non-empty-list<string> $names
     * @param ?string $output left out of a folder, so that a second merge does not count the first
     * @param ?string $label reads only the reports that have it
     * @return array<string, mixed>
     */
    public static function load(array $names, ?string $output = null, ?string $label = null): array
    {
        $total = iterator_count(self::files($names, $output));
        $merger = $only = null;
        $progress = $total > 1 ? new Progress(Stream::error(), $total) : null;
        try {
            foreach (self::files($names, $output) as $file) {
                $report = Reader::read($file);
                if ($label === null || self::hasLabel($report, $label, $file)) {
                    if ($only !== null) {
                        ($merger = new Merger())->add($only);
                    }
                    $merger?->add($report);
                    $only = $merger === null ? $report : null;
                }
                unset($report);
                $progress?->advance();
                // PHP would otherwise remember each file's path.
                clearstatcache(true);
            }
        } finally {
            $progress?->finish();
        }
        return $merger?->report() ?? $only ?? throw new Failure("no report has the label \"$label\"");
    }

    /** @param array<string, mixed> $report */
    private static function hasLabel(array $report, string $label, string $file): bool
    {
        $labels = array_column($report['labels'] ?? [], 'label');
        if (count($labels) > 1 && in_array($label, $labels, true)) {
            throw new Failure("$file is a sum of several labels, and cannot be split; name the reports it was made of");
        }
        return $report['run']['label'] === $label;
    }

    /**
     * @param list<string> $names
     * @return \Generator<string>
     */
    private static function files(array $names, ?string $output): \Generator
    {
        foreach ($names as $name) {
            yield from is_dir(FileName::local($name)) ? self::folder($name, $output) : [$name];
        }
    }

    /**
     * The folder's *.json files, one at a time: no list of them is kept.
     *
     * @return \Generator<string>
     */
    private static function folder(string $name, ?string $output): \Generator
    {
        $folder = @opendir(FileName::local($name)) ?: throw Failure::ofSystem("cannot read $name");
        $outputName = $output !== null && FileName::same(dirname($output), $name) ? basename($output) : null;
        $found = false;
        while (($entry = readdir($folder)) !== false) {
            if ($entry[0] !== '.' && str_ends_with(strtolower($entry), '.json') && $entry !== $outputName) {
                $found = true;
                yield rtrim($name, '/') . "/$entry";
            }
        }
        if (!$found) {
            throw new Failure("$name holds no reports (files named *.json)");
        }
    }
}
