<?php

declare(strict_types=1);

namespace Cowtrace;

/** Wrong usage, or a file that cannot be used. The command prints the message as one line. */
final class Failure extends \RuntimeException
{
    public const STATUS = 2;

    /** For a file function that has just failed: adds the system's reason, such as "Permission denied". */
    public static function ofSystem(string $what): self
    {
        $reason = preg_replace('/^.*(: |errno=\d+ )/s', '', error_get_last()['message'] ?? 'unknown error');
        return new self("$what: $reason");
    }
}
