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
     * @return array<string, mixed>
     */
    public static function load(array $names, ?string $output = null): array
    {
        $total = iterator_count(self::files($names, $output));
        if ($total === 1) {
            return Reader::read(self::files($names, $output)->current());
        }
        $merger = new Merger();
        $progress = new Progress(Stream::error(), $total);
        try {
            foreach (self::files($names, $output) as $file) {
                $merger->add(Reader::read($file));
                $progress->advance();
                // PHP would otherwise remember each file's path.
                clearstatcache(true);
            }
        } finally {
            $progress->finish();
        }
        return $merger->report();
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
