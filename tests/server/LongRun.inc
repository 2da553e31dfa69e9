<?php

declare(strict_types=1);

/** Sends PHP-FPM traced requests, several at a time, with a reload halfway, and checks each. */
final class LongRun
{
    private const ENDINGS = ['normal', 'exit', 'exception', 'deep-fatal', 'fiber', 'options'];
    private const WORKERS = 2;
    private const IN_FLIGHT = 4;
    private const WARM_UP = 50;
    private const FLAT_KILOBYTES = 1024;

    /** @var list<string> */
    private array $failures = [];

    /** @var array<int, list<int>> for each worker, its kilobytes after each request */
    private array $memory = [];

    /** Prints the result, and returns whether all was well. */
    public function run(int $requests, string ...$settings): bool
    {
        $server = new Fpm(['cowtrace.output=' . scratchFolder() . '/%p.json', ...$settings], workers: self::WORKERS);
        $pending = [];
        for ($number = 0; $number < $requests + self::IN_FLIGHT; $number++) {
            if ($number >= self::IN_FLIGHT) {
                $this->check($number - self::IN_FLIGHT, array_shift($pending)());
            }
            if ($number < $requests) {
                $query = ['QUERY_STRING' => self::query($number)];
                $pending[] = $server->send(__DIR__ . '/site/status.php', $query);
            }
            if ($number === intdiv($requests, 2)) {
                $server->reload();
            }
        }
        $server->stop();
        return $this->conclude($requests, $server->log());
    }

    private static function copies(int $number): int
    {
        return $number % 97;
    }

    private static function query(int $number): string
    {
        return 'copies=' . self::copies($number) . '&ending=' . self::ENDINGS[$number % count(self::ENDINGS)];
    }

    private function check(int $number, string $response): void
    {
        $copies = self::copies($number);
        if (preg_match("/^made $copies, traced $copies\\|(\\d+)\\|(\\d+)$/", $response, $match)) {
            $this->memory[(int) $match[1]][] = (int) $match[2];
        } else {
            $this->failures[] = "request $number (" . self::query($number) . ') got ' . json_encode($response);
        }
    }

    private function conclude(int $requests, string $log): bool
    {
        $crashes = substr_count($log, 'exited on signal');
        $reloads = substr_count($log, 'ready to handle connections') - 1;
        echo "$requests requests, ", count($this->failures), " failed; $reloads reload, $crashes crashed workers\n";
        foreach (array_slice($this->failures, 0, 10) as $failure) {
            echo "$failure\n";
        }

        $widest = 0;
        foreach ($this->memory as $kilobytes) {
            $warm = array_slice($kilobytes, self::WARM_UP) ?: [0];
            $widest = max($widest, max($warm) - min($warm));
        }
        echo count($this->memory), " workers; after its first ", self::WARM_UP, " requests, ";
        echo "no worker's memory moved by more than $widest kB\n";
        return !$this->failures && $crashes === 0 && $reloads === 1 && $widest <= self::FLAT_KILOBYTES;
    }
}
