<?php

declare(strict_types=1);

require __DIR__ . '/../support/processes.inc';

/** Compiles a shared library, with paths relative to the checkout, and returns its path. */
function compileLibrary(string ...$arguments): string
{
    $library = scratchFolder() . '/library.so';
    chdir(__DIR__ . '/../..');
    runTool([getenv('CC') ?: 'cc', '-shared', '-fPIC', '-I.', '-o', $library, ...$arguments]);
    return $library;
}

/** A library that, preloaded, has the kernel refuse every mprotect() that asks for these rights. */
function refuseMprotect(string $rights): string
{
    // musl-gcc does not look for the kernel's headers by itself.
    $headers = ['-idirafter/usr/include', '-idirafter/usr/include/' . php_uname('m') . '-linux-gnu'];
    return compileLibrary("-DREFUSED=$rights", 'tests/probe/refuse_mprotect.c', ...$headers);
}

/**
 * Links the objects of the build under test again, with these sources and options. A source takes
 * the place of the object of its name.
 *
 * @param list<string> $arguments
 */
function relink(array $arguments): string
{
    $build = dirname(getenv('COWTRACE_EXTENSION'), 2);
    $makefile = file_get_contents("$build/Makefile");
    preg_match('/^shared_objects_cowtrace = (.*)/m', $makefile, $listed);
    $objects = array_filter(
        preg_replace('~(.*?)([^/]+)\.lo~', "$build/$1.libs/$2.o", explode(' ', trim($listed[1]))),
        fn (string $object): bool => !preg_grep('~/' . basename($object, '.o') . '\.c$~', $arguments),
    );
    preg_match('/^COWTRACE_SHARED_LIBADD =(.*)/m', $makefile, $linked);
    $libraries = preg_split('/\s+/', $linked[1], flags: PREG_SPLIT_NO_EMPTY);
    return compileLibrary(...$arguments, ...$objects, ...$libraries);
}

/**
 * Traces a write and a sort() in a new PHP, and prints what was seen.
 *
 * @param list<string> $settings
 */
function traceWith(array $settings, string $preload = ''): void
{
    // Valgrind removes its own entries from the list, and only a colon ends one.
    $preload = trim(getenv('LD_PRELOAD') . ":$preload", ':');
    $environment = getenv('PHP_KIND') === 'arm64'
        ? ['QEMU_SET_ENV' => "LD_PRELOAD=$preload"]
        : ['LD_PRELOAD' => $preload];
    [$status, $output] = runPhp($settings, [__DIR__ . '/program.inc'], $environment);
    echo $output, "status $status\n";
}
