--TEST--
A destructor that runs as eval() frees its static variables has the same backtrace
--FILE--
<?php
final class Witness
{
    public function __destruct()
    {
        foreach (debug_backtrace() as $call) {
            echo $call['function'], ' at ', basename($call['file']), ':', $call['line'], "\n";
        }
    }
}

function backtrace(): string
{
    ob_start();
    eval('static $witness = new Witness(); unset($witness);');

    return ob_get_clean();
}

foreach ([false, true, true] as $traced) {
    $traced && cowtrace_start();
    $seen[] = backtrace();
}
echo count(array_unique($seen)), " backtrace\n", $seen[0];
?>
--EXPECTF--
1 backtrace
__destruct at %s eval()'d code:1
%Abacktrace at %s
