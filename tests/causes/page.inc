<?php

// Runs the examples of docs/causes.md.

declare(strict_types=1);

require __DIR__ . '/php.inc';

const ROOT = __DIR__ . '/../..';

/** @return array{string, array<string, string>} the variables that all examples share, and each example by its id */
function readPage(): array
{
    $page = file_get_contents(ROOT . '/docs/causes.md');
    preg_match('/^```php\n(.*?)^```/ms', $page, $shared);
    preg_match_all('/^### (\S+)\n.*?^```php\n(.*?)^```/ms', $page, $entries);

    return [$shared[1], array_combine($entries[1], $entries[2])];
}

/**
 * Traces the code, put in the place of CODE in $frame, in a process of its own.
 *
 * @return array{result: string, report: array<string, mixed>}
 */
function runExample(string $frame, string $code, bool $optimized): array
{
    $file = tempnam(sys_get_temp_dir(), 'cause');
    file_put_contents($file, str_replace('CODE', <<<PHP
        $code
        cowtrace_stop();
        echo serialize(['result' => json_encode([\$rows, \$map, \$text, \$result]), 'report' => cowtrace_report()]);
        PHP, "<?php\n$frame"));
    $output = php($optimized, $file);
    unlink($file);

    return unserialize($output) ?: throw new RuntimeException($output);
}

/**
 * @param array<string, mixed> $report
 * @return list<array<string, mixed>> its sites and derived values, most bytes first
 */
function allSites(array $report): array
{
    $sites = [...$report['sites'], ...$report['derived']];
    usort($sites, fn (array $a, array $b): int => $b['bytes'] <=> $a['bytes']);

    return $sites;
}

/**
 * @param array<string, mixed> $site
 * @return iterable<string> what is wrong with the words of its advice
 */
function faultsOfWording(array $site): iterable
{
    if ($site['proved'] === (preg_match('/\b(if|unless|otherwise)\b(?! \()/i', $site['advice']) === 1)) {
        yield "advice must have a condition exactly if it is not proved: {$site['advice']}";
    }
    foreach ($site['remedy']['condition_texts'] ?? [] as $condition) {
        if (!str_contains($site['advice'], $condition)) {
            yield "the advice does not state that $condition";
        }
    }
}

/** @return iterable<string> what is wrong with one entry */
function faultsOf(string $id, string $example, string $shared, string $frame, bool $optimized): iterable
{
    $parts = preg_split('~^// (Before|After)\n~m', $example);
    [$setUp, $before, $after] = count($parts) === 3 ? $parts : ['', $example, null];
    $start = "$shared$setUp\ncowtrace_start();\n";

    $old = runExample($frame, $start . $before, $optimized);
    $site = allSites($old['report'])[0] ?? ['cause' => 'no copy', 'advice' => ''];
    if ($old['report']['run']['opcache'] !== $optimized) {
        yield 'opcache is not as asked';
    }
    if ($site['cause'] !== $id) {
        return yield "gets {$site['cause']}: {$site['advice']}";
    }
    if ($site['needed'] !== ($after === null)) {
        yield "a copy must be needed or have a fix: {$site['advice']}";
    }
    yield from faultsOfWording($site);
    if ($after !== null) {
        $new = runExample($frame, $start . $after, $optimized);
        if ($new['result'] !== $old['result']) {
            yield 'the fix changes the result';
        }
        // Some fixes leave one copy in place of a hundred, or the small table of a closure.
        $left = $new['report']['totals']['bytes'] + $new['report']['totals']['derived_bytes'];
        if ($left > $site['bytes'] / 25) {
            yield "the fix still copies\n" . cowtrace_summary($new['report']);
        }
    }
}

function checkPage(string $frame, bool $optimized): void
{
    [$shared, $examples] = readPage();
    if (PHP_VERSION_ID >= 80600) {
        unset($examples['reduce-carry']);
    }
    foreach ($examples as $id => $example) {
        foreach (faultsOf($id, $example, $shared, $frame, $optimized) as $fault) {
            echo "$id: $fault\n";
        }
    }
    echo count($examples), " examples checked\n";
}
