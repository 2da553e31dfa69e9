<?php

// The work of bench/estimates, which describes it.
// usage: php bench/estimates.php EXTENSION SCRATCH [PROGRAM...]

declare(strict_types=1);

namespace Cowtrace\Bench;

use RuntimeException;

require __DIR__ . '/harness/Table.php';

/** A program, and the change that cowtrace advises for one line of it. */
final class Fix
{
    /**
     * @param list<string> $before PHP's arguments for the program as it is
     * @param list<string> $after the same, for the program with the change
     * @param string $code a part of the line
     * @param array<string, string> $environment for the program with the change
     */
    public function __construct(
        public readonly array $before,
        public readonly array $after,
        public readonly string $code,
        public readonly array $environment = [],
    ) {
    }
}

/**
 * Copies a library, and makes each change, which has to fit exactly once, in one file of the copy.
 *
 * @param array<string, string> $changes
 */
function changeCopy(string $library, string $copy, string $file, array $changes): void
{
    mkdir(dirname($copy), recursive: true);
    measure(['cp', '-r', $library, $copy]);
    $code = (string) file_get_contents("$copy/$file");
    foreach ($changes as $old => $new) {
        $code = str_replace($old, $new, $code, $count);
        $count === 1 or throw new RuntimeException("$file has \"$old\" $count times, not once");
    }
    file_put_contents("$copy/$file", $code);
}

function fixWordPress(string $scratch): Fix
{
    $includes = 'usr/share/wordpress/wp-includes';
    $line = '$text     = substr( $text, $i + $l );';
    changeCopy(getenv('APPS') . "/$includes", "$scratch/wordpress/$includes", 'formatting.php', [
        'while ( preg_match( $tag_pattern, $text, $regex ) ) {'
            => 'for ( $at = 0; preg_match( $tag_pattern, $text, $regex, 0, $at ); ) {',
        '$i = strpos( $text, $full_match );' => '$i = strpos( $text, $full_match, $at );',
        '$newtext .= substr( $text, 0, $i ) . $tag;' => '$newtext .= substr( $text, $at, $i - $at ) . $tag;',
        $line => '$at = $i + $l;',
        '$newtext .= $text;' => '$newtext .= substr( $text, $at );',
    ]);
    $program = [__DIR__ . '/apps/wordpress.php'];
    return new Fix($program, $program, $line, ['APPS' => "$scratch/wordpress"]);
}

function fixTcpdf(string $scratch): Fix
{
    changeCopy('/usr/share/php/tcpdf', "$scratch/libraries/tcpdf", 'tcpdf.php', [
        'function openHTMLTagHandler($dom,' => 'function openHTMLTagHandler(&$dom,',
        '$dom = $this->openHTMLTagHandler(' => '$this->openHTMLTagHandler(',
    ]);
    $program = __DIR__ . '/apps/tcpdf.php';
    return new Fix([$program], ["-dinclude_path=$scratch/libraries", $program], "\$dom[\$key]['cellpos'] = array();");
}

function fixNamed(string $name, string $scratch): Fix
{
    $program = dirname(__DIR__) . "/tests/costs/programs/$name";
    return match (true) {
        $name === 'wordpress' => fixWordPress($scratch),
        $name === 'tcpdf' => fixTcpdf($scratch),
        is_file("$program.fixed.php") => new Fix(["$program.php"], ["$program.fixed.php"], '// COPY'),
        default => throw new RuntimeException("there is no program $name with a fixed twin"),
    };
}

function secondsOfChildren(): float
{
    $usage = getrusage(1);
    return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
        + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e6;
}

/**
 * @param list<string> $command
 * @param array<string, string> $environment
 * @return array{float, string} its CPU time and its output
 */
function measure(array $command, array $environment = []): array
{
    $start = secondsOfChildren();
    $process = proc_open($command, [1 => ['pipe', 'w']], $pipes, null, $environment + getenv());
    $output = stream_get_contents($pipes[1]);
    proc_close($process) === 0 or throw new RuntimeException(implode(' ', $command) . " failed: $output");
    return [secondsOfChildren() - $start, $output];
}

/** The time of all sites on the line that the fix is for. */
function reportedSeconds(string $path, Fix $fix): float
{
    $report = json_decode((string) file_get_contents($path), true, flags: JSON_THROW_ON_ERROR);
    $seconds = 0;
    foreach ([...$report['sites'], ...$report['derived']] as $site) {
        $line = file($site['file'])[$site['line'] - 1];
        $seconds += str_contains($line, $fix->code) ? $site['estimated_seconds'] : 0;
    }
    return $seconds;
}

[, $extension, $scratch] = $argv;
$twins = glob(dirname(__DIR__) . '/tests/costs/programs/*.fixed.php');
$names = array_slice($argv, 3)
    ?: [...array_map(static fn (string $path): string => basename($path, '.fixed.php'), $twins), 'wordpress', 'tcpdf'];
$php = [PHP_BINARY, '-dmemory_limit=-1'];
$tracing = [...$php, "-dextension=$extension", "-dcowtrace.output=$scratch/report.json"];
$milliseconds = static fn (float $seconds): string => number_format($seconds * 1000) . ' ms';

$table = new Table('Reported time against time saved', ['Program', 'Before', 'Saved', 'Reported', 'Ratio']);
$misses = [];
foreach ($names as $name) {
    $fix = fixNamed($name, $scratch);
    $before = $after = $reported = INF;
    for ($round = 0; $round < (getenv('ROUNDS') ?: 15); $round++) {
        [$seconds, $output] = measure([...$php, ...$fix->before]);
        $before = min($before, $seconds);
        [$seconds, $fixedOutput] = measure([...$php, ...$fix->after], $fix->environment);
        $after = min($after, $seconds);
        $output === $fixedOutput or throw new RuntimeException("the fix changes the output of $name");
        measure([...$tracing, ...$fix->before]);
        $reported = min($reported, reportedSeconds("$scratch/report.json", $fix));
    }
    $saved = $before - $after;
    $ratio = fdiv($reported, $saved);
    $gain = sprintf('%s (%.0f%%)', $milliseconds($saved), 100 * $saved / $before);
    $table->add($name, $milliseconds($before), $gain, $milliseconds($reported), sprintf('%.2f', $ratio));
    if ($ratio < 0.5 || $ratio > 2) {
        $misses[] = $name;
    }
}
echo $table;
if ($misses) {
    fwrite(STDERR, 'Not within a factor of 2: ' . implode(', ', $misses) . "\n");
    exit(1);
}
