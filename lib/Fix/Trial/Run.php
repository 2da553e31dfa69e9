<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Failure;
use Cowtrace\Fix\Interruption;
use Cowtrace\Php\Ending;
use Cowtrace\Php\Launch;
use Cowtrace\Php\Process;

/** One run of a command, with its output in files, which is stopped if it passes its limit. */
final class Run
{
    public const STREAMS = [1 => 'output', 2 => 'error-output'];

    private const CHUNK = 65536;

    public readonly Ending $ending;
    /** By the clock. */
    public float $seconds = 0;
    public int $printed = 0;
    public bool $wasStopped = false;

    /** @var array<int, resource> those that are still open */
    private array $pipes = [];

    /** Runs it to its end. */
    public function __construct(
        Launch $launch,
        private readonly ?Input $input,
        public readonly string $folder,
        Limit $limit,
    ) {
        Interruption::watch();
        Interruption::check();
        array_map(static fn (string $name): bool => touch("$folder/$name"), self::STREAMS);
        [$start, $cpuBefore] = [hrtime(true), Process::childrenSeconds()];
        $process = $launch->start([$input?->rewind() ?? ['null'], ['pipe', 'w'], ['pipe', 'w']], $this->pipes);
        array_map(static fn (mixed $pipe): bool => stream_set_blocking($pipe, false), $this->pipes);
        try {
            while (($state = proc_get_status($process))['running']) {
                $this->pump();
                Interruption::check();
                $this->seconds = (hrtime(true) - $start) / 1e9;
                if ($this->seconds > $limit->seconds || $this->printed > $limit->bytes) {
                    $this->wasStopped = true;
                    ProcessTree::kill($state['pid']);
                }
            }
        } catch (\Throwable $stop) {
            ProcessTree::end($process);
            throw $stop;
        }
        // A pipe holds one chunk, unless the program has made it larger. A daemon may keep it open.
        for ($rounds = 0; $rounds < 16; $rounds++) {
            array_map($this->collect(...), array_keys(array_intersect_key($this->pipes, self::STREAMS)));
        }
        $signal = $state['signaled'] ? $state['termsig'] : null;
        $this->ending = new Ending($state['pid'], $state['exitcode'], $signal, Process::childrenSeconds() - $cpuBefore);
        $this->pipes = [];
        Interruption::check();
        if ($signal === Interruption::CTRL_C) {
            throw new Interruption($signal);
        }
    }

    /** The last line that it printed, for a message. */
    public function lastWords(): string
    {
        foreach (array_reverse(self::STREAMS) as $name) {
            $tail = file_get_contents("$this->folder/$name", offset: max(0, filesize("$this->folder/$name") - 160));
            if (preg_match('/([^\n]*\S)\s*$/D', (string) $tail, $line)) {
                return $line[1];
            }
        }
        return '';
    }

    /** Waits a moment for something to move, and moves it. */
    private function pump(): void
    {
        if ($this->input?->isAtEnd() && isset($this->pipes[0])) {
            $this->close(0);
        }
        $readable = array_intersect_key($this->pipes, self::STREAMS);
        $writable = $none = [];
        $microseconds = $readable === [] ? 1000 : 50_000;
        if (isset($this->pipes[0])) {
            $this->input?->isDrained() ? $readable[0] = STDIN : $writable[] = $this->pipes[0];
        }
        if ($readable === [] && $writable === []) {
            usleep($microseconds);
        } elseif (@stream_select($readable, $writable, $none, 0, $microseconds)) {
            foreach (array_keys($readable) as $number) {
                $number === 0 ? $this->input?->record() : $this->collect($number);
            }
            $writable === [] || $this->input?->feed($this->pipes[0]) || $this->close(0);
        }
    }

    private function collect(int $number): void
    {
        $chunk = (string) stream_get_contents($this->pipes[$number], self::CHUNK);
        $this->printed += strlen($chunk);
        $file = "$this->folder/" . self::STREAMS[$number];
        if ($chunk !== '' && @file_put_contents($file, $chunk, FILE_APPEND) !== strlen($chunk)) {
            throw Failure::ofSystem("cannot keep the program's output");
        }
        feof($this->pipes[$number]) && $this->close($number);
    }

    private function close(int $number): bool
    {
        fclose($this->pipes[$number]);
        unset($this->pipes[$number]);
        return true;
    }
}
