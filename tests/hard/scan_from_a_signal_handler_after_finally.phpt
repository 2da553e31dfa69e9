--TEST--
A scan is safe where `return` has freed a loop's value and a finally block comes back into its live range
--SKIPIF--
<?php
if (!extension_loaded('pcntl')) {
    echo 'skip needs the pcntl extension';
}
?>
--FILE--
<?php
require __DIR__ . '/interruptions.inc';

// Closing the pipe waits for the child, which sends the signal. That runs no PHP code, so the signal is handled at the
// next jump: the end of the inner finally block.
function leave(): void
{
    $pipe = popen('read line; kill -USR1 ' . getmypid(), 'w');
    try {
        try {
            foreach (new ArrayObject([1]) as $item) {
                return;
            }
        } finally {
            $pipe = null;
        }
    } finally {
        echo "left\n";
    }
}

pcntl_async_signals(true);
pcntl_signal(SIGUSR1, fn () => Interruptions\copyAfterReuse());
leave();
?>
--EXPECT--
element: $box[0][0], in Interruptions\copyAfterReuse
unknown: something that the scan cannot see
left
