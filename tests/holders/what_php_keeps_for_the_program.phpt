--TEST--
Handlers, shutdown functions, streams, heaps and wrapped iterators lead to their values
--FILE--
<?php
require __DIR__ . '/holders.inc';

final class Keeper
{
    public function __construct(public array $rows)
    {
    }

    public function closure(): Closure
    {
        return fn (mixed $output = ''): mixed => $output;
    }
}

function work(): void
{
    $rows = rows();
    set_error_handler((new Keeper($rows))->closure());
    set_error_handler(null);
    set_exception_handler(fn () => $rows);
    register_shutdown_function('is_array', $rows);
    ob_start(fn (string $output): string => $rows ? $output : '');
    $context = stream_context_create(['own' => ['rows' => $rows]]);
    $queue = new SplPriorityQueue();
    $queue->insert('task', $rows);
    $keys = new SplObjectStorage();
    $keys[new Keeper($rows)] = 1;
    $wrapper = new IteratorIterator(new ArrayIterator([$rows]));
    $rows[] = 1;
}

showHolders('work');
?>
--EXPECT--
element: $queue (inside the SplPriorityQueue), in work
property: $keys (inside the SplObjectStorage)->rows, in work
element: $context (inside the resource)['own']['rows'], in work
element: $wrapper (inside the IteratorIterator) (inside the ArrayIterator)[0], in work
argument: a shutdown function
closure: an exception handler (use $rows)
closure: an output handler (use $rows)
property: an error handler (its $this)->rows
