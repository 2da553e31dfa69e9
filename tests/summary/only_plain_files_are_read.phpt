--TEST--
No source is read from eval(), a folder, a wrapper of the program or outside open_basedir
--FILE--
<?php
final class Spy
{
    public $context;

    public function __call(string $name, array $arguments): bool
    {
        echo "the wrapper ran $name\n";
        return false;
    }
}

$report = cowtrace_measure(fn () => eval('$list = range(1, 100); $copy = $list; $copy[] = 1;'));
['file' => $evaluated, 'checksum' => $checksum] = $report['sources'][0];
var_dump(str_ends_with($evaluated, "eval()'d code"), $checksum);

stream_wrapper_register('spy', Spy::class);
in_array('phar', stream_get_wrappers(), true) && stream_wrapper_unregister('phar');
stream_wrapper_register('phar', Spy::class);
foreach ([$evaluated, __DIR__, 'spy://' . __FILE__, 'phar://' . __FILE__ . '/a.php', __FILE__ . "\0", ''] as $file) {
    echo cowtrace_source($report, $file, 1, 1)['state'], ' ';
}
echo cowtrace_source($report, __FILE__, 1, 1)['state'], ' ';
ini_set('open_basedir', __DIR__ . '/nowhere');
echo cowtrace_source($report, __FILE__, 1, 1)['state'], "\n";
?>
--EXPECT--
bool(true)
NULL
missing missing missing missing missing missing same missing
