<?php

declare(strict_types=1);

namespace Cowtrace\Bench;

use RuntimeException;

const OPTION = '/^--(?|(programs|setups)=(.+)|(scale)=([1-9]\d*|\d+\.5)|(rounds)=([1-9]\d*))$/';

spl_autoload_register(static fn (string $class) => require __DIR__ . '/' . basename(strtr($class, '\\', '/')) . '.php');

/**
 * @param list<string> $known
 * @return list<string> those of $known that the comma-separated list names; all if it is empty
 */
function choose(string $what, string $list, array $known): array
{
    $chosen = $list === '' ? $known : explode(',', $list);
    foreach (array_diff($chosen, $known) as $unknown) {
        throw new RuntimeException("there is no $what '$unknown'; choose from " . implode(', ', $known));
    }

    return array_values(array_intersect($known, $chosen));
}

/** @return array{parts: string, programs: string, setups: string, scale: string, rounds: string} */
function readOptions(string ...$arguments): array
{
    $options = ['programs' => '', 'setups' => '', 'scale' => '', 'rounds' => '3'];
    $parts = [];
    foreach ($arguments as $argument) {
        if (preg_match(OPTION, $argument, $is)) {
            $options[$is[1]] = $is[2];
        } elseif (str_starts_with($argument, '-')) {
            throw new RuntimeException("cannot use $argument (see --help)");
        } else {
            $parts[] = $argument;
        }
    }

    return ['parts' => implode(',', $parts), ...$options];
}

function measure(string $extension, string $profilers, string $scratch, array $options): void
{
    $paths = [];
    foreach (glob(dirname(__DIR__) . '/{workloads,apps,tools}/*.php', GLOB_BRACE) as $path) {
        $paths[basename($path, '.php')] = $path;
    }
    $all = Setup::all($extension, $profilers, $scratch);
    $parts = choose('part', $options['parts'], ['instructions', 'time', 'worst']);
    $names = choose('program', $options['programs'], array_keys($paths + WorstCases::SIZES));
    $setups = static fn (string $default): array
        => array_intersect_key($all, array_flip(choose('setup', $options['setups'] ?: $default, array_keys($all))));
    $groups = [];
    foreach (array_intersect_key($paths, array_flip($names)) as $path) {
        $groups[dirname($path)][] = $path;
    }
    $worstNames = array_values(array_diff($names, array_keys($paths)));
    $worst = new WorstCases($worstNames, $setups('full,light'));
    $counts = dirname($profilers) . '/counts';
    is_dir($counts) || mkdir($counts);

    preg_match('/^model name\s*: (.*)/m', file_get_contents('/proc/cpuinfo'), $cpu);
    printf("PHP %s on %s.\n\n", PHP_VERSION, $cpu[1] ?? php_uname('m'));
    foreach ($groups as $programs) {
        $workloads = new Workloads($programs, $setups(''));
        if (in_array('instructions', $parts, true)) {
            echo $workloads->instructions((float) $options['scale'] ?: 1, $counts);
        }
        if (in_array('time', $parts, true)) {
            echo $workloads->time((float) $options['scale'] ?: 1, (int) $options['rounds']);
        }
    }
    if ($worstNames && in_array('worst', $parts, true)) {
        echo $worst->instructions($counts), $worst->timeAndMemory((int) $options['rounds']);
    }
}

[, $extension, $profilers] = $argv;
$scratch = dirname($profilers) . '/output';
is_dir($scratch) || mkdir($scratch);
try {
    measure($extension, $profilers, $scratch, readOptions(...array_slice($argv, 3)));
} catch (RuntimeException $failure) {
    fwrite(STDERR, "bench/run: {$failure->getMessage()}\n");
    exit(2);
} finally {
    array_map(unlink(...), glob("$scratch/*"));
}
