<?php

declare(strict_types=1);

/**
 * Runs the code under `php -e`, which the steps option needs, and prints each step: its statement,
 * then each variable and property as NAME=STORAGE/REFCOUNT, with :CLASS for an object.
 */
function showSteps(string $code, string $options = 'steps: true'): void
{
    $file = tempnam(sys_get_temp_dir(), 'steps');
    file_put_contents($file, "<?php cowtrace_start($options);\n$code\necho json_encode(cowtrace_report());");
    $command = [getenv('TEST_PHP_EXECUTABLE'), '-n', '-e', '-dextension=' . getenv('COWTRACE_EXTENSION'), $file];
    $report = json_decode(shell_exec(implode(' ', array_map('escapeshellarg', $command))), true);
    $lines = file($file);
    unlink($file);

    foreach ($report['steps'] as $step) {
        printf('%-28s copies %d', trim($lines[$step['line'] - 1]), $step['events']);
        foreach ([...$step['variables'], ...$step['objects']] as $each) {
            echo '  ', $each['reference'] ? '&' : '', "{$each['name']}={$each['storage']}/", $each['refcount'] ?? '-';
            echo isset($each['class']) ? ":{$each['class']}" : '';
        }
        echo isset($step['objects_cut']) ? ' and more' : '', "\n";
    }
    foreach (preg_grep('/step/i', $report['coverage']['notes']) as $note) {
        echo "note: $note\n";
    }
}
