<?php

declare(strict_types=1);

/** Debian's PHP-FPM with opcache, on a socket in a private folder. cgi-fcgi makes the requests. */
final class Fpm extends Server
{
    /**
     * @param list<string> $settings as in php.ini
     * @param list<string> $pool further lines of the pool's configuration
     */
    public function __construct(array $settings, array $pool = [], int $workers = 1)
    {
        parent::__construct();
        file_put_contents("$this->folder/fpm.conf", implode("\n", [
            '[global]',
            "error_log = $this->folder/log",
            'process_control_timeout = 10',
            '[www]',
            "listen = $this->folder/socket",
            'pm = static',
            "pm.max_children = $workers",
            ...$pool,
        ]) . "\n");
        $loadsLate = preg_grep('/\[extension]/', $pool);
        $ini = [...($loadsLate ? [] : [loadCowtrace()]), 'zend_extension=opcache', 'display_errors=0', ...$settings];
        file_put_contents("$this->folder/php.ini", implode("\n", $ini) . "\n");
        $this->start([
            '/usr/sbin/php-fpm' . PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION,
            '--nodaemonize',
            '--allow-to-run-as-root',
            '-n',
            "-y$this->folder/fpm.conf",
            "-c$this->folder/php.ini",
        ], '/ready to handle connections/');
    }

    public function get(string $query): string
    {
        return $this->send(__DIR__ . '/site/index.php', ['QUERY_STRING' => $query])();
    }

    /**
     * Starts a request.
     *
     * @param array<string, string> $parameters further FastCGI parameters
     * @return Closure(): string waits for the body of the response
     */
    public function send(string $script, array $parameters = []): Closure
    {
        $wait = startCommand(['/usr/bin/cgi-fcgi', '-bind', '-connect', "$this->folder/socket"], [
            'REQUEST_METHOD' => 'GET',
            'DOCUMENT_ROOT' => dirname($script),
            'SCRIPT_FILENAME' => $script,
            ...$parameters,
        ]);
        return fn (): string => explode("\r\n\r\n", $wait()[1], 2)[1] ?? '';
    }

    /** Lets the workers finish their requests, then starts PHP afresh on the same socket. */
    public function reload(): void
    {
        proc_terminate($this->process, SIGUSR2);
    }

    protected function gracefulSignal(): int
    {
        return SIGQUIT;
    }
}
