--TEST--
A patch passes only with the same output, errors and exit status, and only if it gains
--FILE--
<?php

require __DIR__ . '/trials.inc';

program();
$original = file_get_contents('a.php');
change();
['before' => $before, 'after' => $after] = trial()['patches'][0];
// Each of the 200 merges made an array of over 1,000 elements, which take 16 bytes or more.
var_dump($before['copied_bytes'] - $after['copied_bytes'] > 200 * 1000 * 16, $after['cpu_seconds'] > 0);
var_dump(file_get_contents('a.php') === $original);

$changes = [
    '$rows[0] = $i;', '$rows[] = $i; fwrite(STDERR, ".");', '$rows[] = $i; register_shutdown_function(fn () => exit(3));',
    '$rows[] = $i; $spare = str_repeat("x", 1 << 20);', '$rows[] = $i',
];
foreach ($changes as $statement) {
    change($statement);
    trial();
}
change('$rows[] = $undefined;');
trial('-d display_errors=0 --patch a.diff a.php');

echo "A warning may move to another line:\n";
program('echo $undefined;');
change("// Append.\n\$rows[] = \$i;");
trial();
?>
--EXPECT--
passed
bool(true)
bool(true)
bool(true)
changed changed the output (line 1)
changed changed the error output (line 1)
changed changed the exit status
no-gain raised the peak ...
changed changed the output (line 1)
changed changed the errors
A warning may move to another line:
passed
