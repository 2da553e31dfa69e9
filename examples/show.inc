<?php

// How the classic examples print what cowtrace found.

declare(strict_types=1);

if (!extension_loaded('cowtrace')) {
    fwrite(STDERR, "This example needs cowtrace. Run it with: scripts/trace {$_SERVER['argv'][0]}\n");
    exit(1);
}

/** Calls $work, then prints every copy that it made. */
function showCopies(string $title, callable $work): void
{
    echo $title, "\n";
    $report = cowtrace_measure($work);
    foreach ($report['sites'] as $site) {
        printf(
            "  => %d %s of %s, kind %s: %s\n",
            $site['count'],
            $site['count'] === 1 ? 'copy' : 'copies',
            $site['type'] === 'array'
                ? "{$site['max_elements']} elements"
                : sprintf('%.1f MB', $site['max_bytes'] / 1024 ** 2),
            $site['kind'],
            trim(file($site['file'])[$site['line'] - 1]),
        );
    }
    if ($report['sites'] === []) {
        echo "  => no copy\n";
    }
}

/**
 * Prints what cowtrace_inspect() returned. Only the caller can look its own variables up.
 *
 * @param array<string, mixed> $value
 */
function showRefcount(string $label, array $value): void
{
    echo '  ', $label, ': refcount ', $value['refcount'];
    if ($value['reference']) {
        echo ', behind a reference with refcount ', $value['reference_count'];
    }
    echo "\n";
}

/** Prints what cowtrace_shares() returned. */
function showSharing(string $label, bool $shares): void
{
    echo '  ', $label, $shares ? ': same storage' : ': separate storage', "\n";
}
