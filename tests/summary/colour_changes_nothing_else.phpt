--TEST--
Colour marks the verdict, headings, entries and places, and changes no word
--FILE--
<?php
require __DIR__ . '/report.inc';

$painted = cowtrace_summary(report(), colour: true);
echo str_replace("\e", '^', $painted);
var_dump(preg_replace('/\e\[\d+m/', '', $painted) === cowtrace_summary(report()));
?>
--EXPECT--
^[1mcowtrace: avoidable copying takes 30% of 1.0 s of CPU time.^[0m
In all: 200 copies (7.0 MB).

^[1mTime^[0m
^[33m1. 300 ms (30%): 7.0 MB in 200 copies^[0m
   ^[36msrc/Index.php:41^[0m  Index::add()
bool(true)
