<?php

declare(strict_types=1);

namespace Cowtrace\Php;

/** Starts the command again, once, so that it has the extension to format with. */
final class Restart
{
    /**
     * Returns the restarted command's status, or null if this process is to do the work.
     *
     * @param list<string> $argv
     * @param bool $bare as for Interpreter::restarted()
     */
    public static function ifUseful(array $argv, bool $runsScript, bool $bare): ?int
    {
        $shield = $runsScript && !Signals::canCatch() ? self::shield() : [];
        $useful = extension_loaded('cowtrace') ? $shield !== [] : Extension::file() !== null;
        if (!$useful || Interpreter::wasRestarted()) {
            return null;
        }
        $command = [...$shield, ...Interpreter::restarted($bare), ...$argv];
        if (function_exists('pcntl_exec')) {
            Signals::keepNohup();
            pcntl_exec($command[0], array_slice($command, 1));
        }
        if (!function_exists('proc_open')) {
            return null;
        }
        $ending = Process::run($command, $signals = new Signals());
        $signals->release();
        return $ending->imitate();
    }

    /**
     * The words that start a PHP which outlives Ctrl-C with no pcntl, and so can show the report.
     * Only PHP's own signal handlers keep the script from inheriting that.
     *
     * @return list<string>
     */
    private static function shield(): array
    {
        ob_start();
        phpinfo(INFO_GENERAL);
        return str_contains((string) ob_get_clean(), 'Zend Signal Handling => enabled')
            ? ['/bin/sh', '-c', 'trap "" INT TERM; exec "$@"', 'sh']
            : [];
    }
}
