--TEST--
Rebuilds that arrive as derived values in light mode get their usual remedy, with the conditions that it cannot check
--FILE--
<?php
require __DIR__ . '/../causes/php.inc';

$file = tempnam(sys_get_temp_dir(), 'light');
file_put_contents($file, <<<'PHP'
    <?php
    namespace App;

    function merge(array $all): array
    {
        for ($n = 0; $n < 300; $n++) {
            $all = array_merge($all, [$n]);
        }
        return $all;
    }

    function consume(string $text): void
    {
        while (strlen($text) > 2000) {
            $text = substr($text, 10);
        }
    }

    cowtrace_start();
    merge(range(1, 300));
    consume(str_repeat('a line of text', 500));
    foreach (cowtrace_report()['derived'] as $site) {
        echo $site['cause'], ': ', $site['remedy']['id'], ' if ', implode(' ', $site['remedy']['conditions']), "\n";
    }
    PHP);
$plain = php(false, '-dcowtrace.mode=light', $file);
echo $plain;
var_dump(php(true, '-dcowtrace.mode=light', '-dopcache.jit=tracing', '-dopcache.jit_buffer_size=8M', $file) === $plain);
unlink($file);
?>
--EXPECT--
merge-in-loop: append if key-order-is-free adds-no-string-keys no-element-is-a-reference pointer-is-unused
substr-consume: offset if readers-take-an-offset
bool(true)
