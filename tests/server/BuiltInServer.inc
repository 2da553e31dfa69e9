<?php

declare(strict_types=1);

/** `php -S` on a free loopback port. */
final class BuiltInServer extends Server
{
    private string $address;

    /** @param list<string> $settings */
    public function __construct(array $settings)
    {
        parent::__construct();
        $options = asOptions([loadCowtrace(), 'display_errors=0', ...$settings]);
        $command = [PHP_BINARY, '-n', ...$options, '-S', '127.0.0.1:0', '-t', __DIR__ . '/site'];
        $this->address = $this->start($command, '~(http://127\.0\.0\.1:\d+)\) started~')[1];
    }

    public function get(string $query): string
    {
        $context = stream_context_create(['http' => ['ignore_errors' => true]]);
        return file_get_contents("$this->address/index.php?$query", context: $context);
    }

    protected function gracefulSignal(): int
    {
        return SIGINT;
    }
}
