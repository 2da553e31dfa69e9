--TEST--
run starts PHP as it was started itself, with the extension once and no JIT warning
--FILE--
<?php

require __DIR__ . '/command.inc';

script('ini.php', 'echo ini_get("memory_limit"), " ", ini_get("cowtrace.mode"), " ", (int) !php_ini_loaded_file(), "\n";');
$extension = getenv('COWTRACE_EXTENSION');
file_put_contents('off.ini', "extension=$extension\ncowtrace.mode=off\ncowtrace.sample_rate=0\nmemory_limit=77M\n");
$traced = function (string $php, string $options = ''): void {
    echo "$php | $options: ", output("\$PHP $php \$COMMAND run -o /dev/null $options ini.php");
};
$traced('-n');
$traced('-n -d memory_limit=55M', '-d cowtrace.mode=light');
$traced('-n -d extension=$COWTRACE_EXTENSION', '-dmemory_limit=66M');
$traced('-c off.ini');
$traced('-n -d cowtrace.mode=LIGHT');
$traced('-n -d cowtrace.mode=light', '-d cowtrace.mode=Full');
putenv('OPCACHE=' . (is_file(ini_get('extension_dir') . '/opcache.so') ? '-d zend_extension=opcache' : ''));
$traced('-n $OPCACHE -d opcache.enable_cli=1 -d opcache.jit_buffer_size=8M -d opcache.jit=tracing');
?>
--EXPECT--
-n | : 128M full 1
-n -d memory_limit=55M | -d cowtrace.mode=light: 55M light 1
-n -d extension=$COWTRACE_EXTENSION | -dmemory_limit=66M: 66M full 1
-c off.ini | : 77M full 0
-n -d cowtrace.mode=LIGHT | : 128M light 1
-n -d cowtrace.mode=light | -d cowtrace.mode=Full: 128M Full 1
-n $OPCACHE -d opcache.enable_cli=1 -d opcache.jit_buffer_size=8M -d opcache.jit=tracing | : 128M full 1
