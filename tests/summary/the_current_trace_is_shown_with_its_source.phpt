--TEST--
The summary of the current trace shows the source line, the holder and the caller
--FILE--
<?php
function add(array $rows): array
{
    $rows[] = 0;
    return $rows;
}

chdir(__DIR__);
$table = range(1, 100);
cowtrace_start();
$table = add($table);
cowtrace_stop();
echo cowtrace_summary();
?>
--EXPECTF--
cowtrace: %Savoidable copying %s
In all: 1 copy (%f KB)%s

Time
1. %s: %f KB in 1 copy
   the_current_trace_is_shown_with_its_source.php:4  add()  $rows[] = 0;
   $rows is also held by the global $table%S.
   %s
   called from the_current_trace_is_shown_with_its_source.php:11
