--TEST--
In a heap of a million objects a near holder is found, and the search for a far one stops and says so
--INI--
memory_limit=512M
--FILE--
<?php
require __DIR__ . '/holders.inc';

class Link
{
    public mixed $payload = null;
}

function near(): void
{
    $kept = $rows = rows();
    $rows[] = 1;
}

function far(): void
{
    $rows = $GLOBALS['links'][500_000]->payload = rows();
    $rows[] = 1;
}

gc_disable();
for ($links = []; count($links) < 1_000_000;) {
    $links[] = new Link();
}

showHolders('near');
showHolders('far');
var_dump(preg_grep('/budget/', cowtrace_measure('far')['coverage']['notes']) !== []);
?>
--EXPECT--
variable: $kept, in near
unknown: something not found within the scan's budget
bool(true)
