--TEST--
Properties and elements are named by their path
--FILE--
<?php
require __DIR__ . '/holders.inc';

class Order
{
    public function __construct(private array $lines, public ?Order $previous = null)
    {
    }
}

function work(): void
{
    $rows = rows();
    $order = new Order($rows, new Order($rows));
    $index = ['by name' => ['all' => $rows]];
    $queue = new SplQueue();
    $queue[] = $rows;
    $rows[] = 1;
}

showHolders('work');
?>
--EXPECT--
property: $order->lines, in work
element: $queue (inside the SplQueue), in work
property: $order->previous->lines, in work
element: $index['by name']['all'], in work
