<?php

// Moves the test into an empty folder of its own, where `cowtrace` is this checkout's command
// under `php -n`, $SHOP is the sample project and $SAMPLE its saved report.

declare(strict_types=1);

const CHECKOUT = __DIR__ . '/../..';

/** Returns what a shell command prints on both streams, and its status unless that is 0. */
function output(string $command): string
{
    $process = proc_open(['bash', '-c', $command], [['null'], ['pipe', 'w'], ['redirect', 1]], $pipes);
    $text = stream_get_contents($pipes[1]);
    $status = proc_close($process);
    return $text . ($status === 0 ? '' : "[status $status]\n");
}

/** Prints a shell command and its output. */
function show(string $command): void
{
    echo "> $command\n", output($command);
}

/** Runs a command that prepares the test. It is heard of only if it fails. */
function prepare(string $command): void
{
    echo output("out=\$({ $command; } 2>&1) || { echo \"\$out\"; exit 1; }");
}

function script(string $name, string $code): void
{
    is_dir(dirname($name)) || mkdir(dirname($name), recursive: true);
    file_put_contents($name, "<?php\n$code\n");
}

function load(string $name): array
{
    return json_decode(file_get_contents($name), true, flags: JSON_THROW_ON_ERROR);
}

function save(string $name, array $report): void
{
    file_put_contents($name, json_encode($report, JSON_THROW_ON_ERROR));
}

function listSites(string $name): void
{
    foreach (load($name)['sites'] as $site) {
        echo basename($site['file']), ":{$site['line']} {$site['function']} {$site['via']} x{$site['count']}\n";
    }
}

/**
 * The sample report with other sites, each given as the keys in which it differs from the
 * sample's first. They have no stacks, and the totals are theirs.
 */
function reportOf(array ...$sites): array
{
    $report = load(getenv('SAMPLE'));
    $model = ['stacks' => [], 'holders' => [], 'advice' => 'Do less.'] + $report['sites'][0];
    $report['sites'] = array_map(fn (array $site): array => $site + $model, $sites);
    $report['events'] = $report['steps'] = $report['coverage']['notes'] = [];
    $report['totals']['copies'] = array_sum(array_column($report['sites'], 'count'));
    $report['totals']['bytes'] = array_sum(array_column($report['sites'], 'bytes'));
    return $report;
}

(function (): void {
    $scratch = realpath(sys_get_temp_dir()) . '/cowtrace-test-' . bin2hex(random_bytes(6));
    foreach (['bin', 'tmp', 'work'] as $folder) {
        mkdir("$scratch/$folder", recursive: true);
    }
    register_shutdown_function(fn () => exec('rm -rf ' . escapeshellarg($scratch)));
    $command = realpath(CHECKOUT . '/bin/cowtrace');
    file_put_contents("$scratch/bin/cowtrace", "#!/bin/sh\nexec \"\$PHP\" -n \"\$COMMAND\" \"\$@\"\n");
    chmod("$scratch/bin/cowtrace", 0700);
    $environment = [
        'PATH' => "$scratch/bin:" . getenv('PATH'), 'TMPDIR' => "$scratch/tmp", 'TERM' => 'xterm', 'NO_COLOR' => '',
        'PHP' => getenv('TEST_PHP_EXECUTABLE'), 'COMMAND' => $command, 'TESTS' => __DIR__,
        'SHOP' => __DIR__ . '/shop', 'SAMPLE' => __DIR__ . '/format-1.json',
    ];
    foreach ($environment as $name => $value) {
        putenv("$name=$value");
    }
    chdir("$scratch/work");
})();
