<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Failure;

/** How to start a script or any command, so that its PHP has the extension and some settings. */
final class Launch
{
    public readonly Program $program;
    /** @var non-empty-list<string> */
    public readonly array $command;
    /** @var array<string, string> what to add to the environment */
    public readonly array $environment;

    /**
     * @param non-empty-list<string> $words the script or command, and its arguments
     * @param list<string> $defines as for PHP's -d. Children of a PHP get only cowtrace's own settings.
     * @param bool $children whether each PHP of this build below it gets the extension too
     * @param string $folder a private one, which must last while the command runs
     * @param list<string> $options further options for the first PHP
     */
    public function __construct(array $words, array $defines, bool $children, string $folder, array $options = [])
    {
        $name = array_shift($words);
        $this->program = Program::named($name);
        $kind = $this->program->kind;
        if ($kind === ProgramKind::Other && !$children) {
            throw new Failure("cannot trace $name by itself: it is no PHP script");
        }
        $defines[] = Interpreter::setting('cowtrace_command.folder', $folder);
        $loading = Interpreter::setting('extension', Extension::loadedFile());
        foreach ($defines as $define) {
            array_push($options, '-d', $define);
        }
        $this->command = match ($kind) {
            ProgramKind::Script => [...Interpreter::configured([]), ...$options, $this->program->path, ...$words],
            ProgramKind::ThisPhp => [$this->program->path, '-d', $loading, ...$options, ...$words],
            ProgramKind::Other => [$this->program->path, ...$words],
        };
        $inherited = array_filter($defines, static fn (string $define): bool
            => $kind === ProgramKind::Other || str_starts_with($define, 'cowtrace'));
        $this->environment = $children
            ? ['PHP_INI_SCAN_DIR' => ScanFolder::fill($folder, [$loading, ...$inherited])]
            : [];
    }

    /**
     * Starts it, as proc_open() would. That drops empty variables from an environment that it is given.
     *
     * @param array<int, mixed> $streams proc_open()'s descriptors; those left out are this process's own
     * @param-out array<int, resource> $pipes
     * @return resource
     */
    public function start(array $streams = [], mixed &$pipes = null)
    {
        $before = getenv();
        foreach ($this->environment as $name => $value) {
            putenv("$name=$value");
        }
        try {
            return Process::start($this->command, $streams, $pipes);
        } finally {
            foreach (array_keys($this->environment) as $name) {
                putenv(isset($before[$name]) ? "$name=$before[$name]" : $name);
            }
        }
    }
}
