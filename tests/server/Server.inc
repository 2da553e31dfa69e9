<?php

declare(strict_types=1);

/** A server that runs until this object is destroyed. */
abstract class Server
{
    protected readonly string $folder;

    /** @var resource */
    protected $process;

    public function __construct()
    {
        $this->folder = scratchFolder();
    }

    public function __destruct()
    {
        $this->stop();
    }

    /** Returns once the server is gone, and so once its last report is saved. */
    public function stop(): void
    {
        if (is_resource($this->process)) {
            proc_terminate($this->process, $this->gracefulSignal());
            proc_close($this->process);
        }
    }

    public function log(): string
    {
        return file_get_contents("$this->folder/log");
    }

    /** The body of the response to a request with this query. */
    abstract public function get(string $query): string;

    abstract protected function gracefulSignal(): int;

    /**
     * @param list<string> $command
     * @return list<string> what $ready matched in the log
     */
    protected function start(array $command, string $ready): array
    {
        $streams = [['file', '/dev/null', 'r'], ['file', "$this->folder/log", 'a'], ['redirect', 1]];
        $this->process = proc_open($command, $streams, $pipes);
        while (!preg_match($ready, $this->log(), $match)) {
            proc_get_status($this->process)['running'] or throw new RuntimeException($this->log());
            usleep(10000);
        }
        return $match;
    }
}
