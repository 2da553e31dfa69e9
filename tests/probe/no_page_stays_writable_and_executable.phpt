--TEST--
With the probe in place, no page is both writable and executable
--SKIPIF--
<?php
if (getenv('VALGRIND_OPTS')) {
    exit('skip Valgrind maps such pages itself');
}
?>
--FILE--
<?php
echo cowtrace_report()['coverage']['arrays'], "\n";
echo substr_count(file_get_contents('/proc/self/maps'), ' rwx'), " such mappings\n";
?>
--EXPECT--
probe
0 such mappings
