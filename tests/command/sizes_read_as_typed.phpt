--TEST--
Sizes read as people type them, and a doubtful one is refused
--FILE--
<?php

require __DIR__ . '/command.inc';
require CHECKOUT . '/lib/autoload.php';

$sizes = ['0', '4096', '512 B', '100 bytes', '2k', '10M', '10MB', '10 mb', '1.5 GiB', '.5K', "1\u{a0}MB",
    '1,5M', '1.500', '-1', '1e3', '10 MX', 'M', '99999999999T'];
foreach ($sizes as $size) {
    echo "$size: ", Cowtrace\Console\Quantity::parseSize($size) ?? 'refused', "\n";
}
show('cowtrace check $SAMPLE --max-bytes 1,5M');
?>
--EXPECT--
0: 0
4096: 4096
512 B: 512
100 bytes: 100
2k: 2048
10M: 10485760
10MB: 10485760
10 mb: 10485760
1.5 GiB: 1610612736
.5K: 512
1 MB: 1048576
1,5M: refused
1.500: refused
-1: refused
1e3: refused
10 MX: refused
M: refused
99999999999T: refused
> cowtrace check $SAMPLE --max-bytes 1,5M
cowtrace: --max-bytes takes a size such as 4096, 10M, 10MB or "1.5 GiB", not "1,5M"
[status 2]
