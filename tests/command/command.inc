<?php

// Moves the test into an empty folder of its own, where `cowtrace` is this checkout's command
// under `php -n`, $SHOP is the sample project and $SAMPLE its saved report.

declare(strict_types=1);

const CHECKOUT = __DIR__ . '/../..';

/** Returns what a shell command prints on both streams, and its status unless that is 0. */
function output(string $command): string
{
    $process = proc_open(['bash', '-c', $command], [['null'], ['pipe', 'w'], ['redirect', 1]], $pipes, getcwd());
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

/** The same with the keys for time and memory, and whatever $more adds or replaces. */
function measuredReportOf(array $sites, array $derived = [], array $more = []): array
{
    $report = reportOf(...$sites);
    $derived = array_map(fn (array $site): array => $site + ['kind' => 'derived'], $derived);
    $report['derived'] = reportOf(...$derived)['sites'];
    $report['run'] += ['cpu_seconds' => 1.0, 'outcome' => 'completed', 'peak_bytes' => 1 << 20];
    $report['coverage']['note_codes'] = $report['verdict'] = [];
    $report['collector'] = ['runs' => 1, 'seconds' => 0.001, 'freed' => 10];
    foreach (['copies' => 'count', 'bytes' => 'bytes', 'seconds' => 'estimated_seconds'] as $total => $figure) {
        $report['totals']["derived_$total"] = array_sum(array_column($report['derived'], $figure));
    }
    return array_replace_recursive($report, $more);
}

/** A picture of the heap. A retainer is given as its name, its bytes and its parent. */
function pictureOf(int $peak, array ...$retainers): array
{
    $row = fn (array $row): array
        => ['name' => $row[0], 'kind' => 'variable', 'parent' => $row[2] ?? null, 'count' => 1, 'bytes' => $row[1]];
    $place = ['file' => '/srv/shop/src/Stock.php', 'line' => 14, 'function' => 'Stock::set'];
    $stacks = [['frames' => [0, 1, 2], 'bytes' => $peak, 'blocks' => 2]];
    return $place + [
        'peak_bytes' => $peak, 'limit_bytes' => null, 'pictured_bytes' => $peak, 'explained_bytes' => $peak,
        'lines' => [$place + ['via' => 'ASSIGN_DIM', 'bytes' => $peak, 'blocks' => 2, 'stacks' => $stacks]],
        'retainers' => array_map($row, $retainers), 'findings' => [],
    ];
}

/**
 * Starts a command, sends signals once it has printed a line, and prints the rest of its output and
 * how it ended. To the group, they go to a new session's.
 */
function signal(string $command, array $signals, bool $toGroup = false): void
{
    $launcher = 'exec env --default-signal=INT' . ($toGroup ? ' setsid' : '');
    $process = proc_open("$launcher $command", [['null'], ['pipe', 'w'], ['redirect', 1]], $pipes, getcwd());
    $pid = proc_get_status($process)['pid'];
    fgets($pipes[1]);
    foreach ($signals as $signal) {
        exec("kill -$signal " . ($toGroup ? "-$pid" : $pid) . ' 2>/dev/null');
    }
    echo stream_get_contents($pipes[1]);
    while (($state = proc_get_status($process))['running']) {
        usleep(1000);
    }
    echo $state['signaled'] ? "signal {$state['termsig']}\n" : "status {$state['exitcode']}\n";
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
