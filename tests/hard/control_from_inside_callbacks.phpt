--TEST--
Start, stop, reset and report work wherever PHP runs code
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

function cycle(string $place): int
{
    cowtrace_start();
    copyTimes(5);
    cowtrace_reset();
    copyTimes(2);
    $running = copiesIn(cowtrace_report());
    cowtrace_stop();
    copyTimes(7);
    cowtrace_start();
    $measured = copiesIn(cowtrace_measure(fn () => copyTimes(1)));
    $report = cowtrace_report();
    fprintf(STDOUT, "%s: %d, %d, %d in %d calls\n", $place, $running, $measured, copiesIn($report), callsOf($report));
    return 0;
}

final class Doomed
{
    public ?self $self = null;

    public function __construct(private string $place)
    {
    }

    public function __toString(): string
    {
        return (string) cycle('__toString');
    }

    public function __destruct()
    {
        cycle($this->place);
    }
}

(fn () => yield cycle('generator'))()->current();
(new Fiber('cycle'))->start('fiber');
$text = str_repeat('x', 100000);
$shared = $text;
$text .= new Doomed('destructor');

$garbage = new Doomed('garbage collector');
$garbage->self = $garbage;
unset($garbage);
gc_collect_cycles();

set_error_handler(fn () => cycle('error handler'));
$rows = $kept = range(1, 2);
$rows[9] += 1;
restore_error_handler();
usort($kept, fn () => cycle('sort callback'));
spl_autoload_register(fn () => cycle('autoloader'));
class_exists('Missing');

$fiber = new Fiber(function (): void {
    try {
        Fiber::suspend();
    } finally {
        cycle('abandoned fiber');
    }
});
$fiber->start();
unset($fiber);

$last = new Doomed('last destructor');
ob_start(fn () => str_repeat(' ', cycle('output handler')));
register_shutdown_function('cycle', 'shutdown function');
set_exception_handler(fn () => cycle('exception handler'));
throw new Exception();
?>
--EXPECT--
generator: 2, 1, 3 in 3 calls
fiber: 2, 1, 3 in 3 calls
__toString: 2, 1, 3 in 3 calls
destructor: 2, 1, 3 in 3 calls
garbage collector: 2, 1, 3 in 3 calls
error handler: 2, 1, 3 in 3 calls
sort callback: 2, 1, 3 in 3 calls
autoloader: 2, 1, 3 in 3 calls
abandoned fiber: 2, 1, 3 in 3 calls
exception handler: 2, 1, 3 in 3 calls
shutdown function: 2, 1, 3 in 3 calls
last destructor: 2, 1, 3 in 3 calls
output handler: 2, 1, 3 in 3 calls
