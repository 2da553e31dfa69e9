--TEST--
Sites past $top are summed up in one line, and only paths under the root are shortened
--FILE--
<?php
require __DIR__ . '/report.inc';

$sites = [
    site(['bytes' => 4 << 20, 'count' => 100, 'function' => '{main}']),
    site(['bytes' => 2 << 20, 'count' => 1, 'file' => '/application/other.php']),
    site(['bytes' => 768 << 10, 'count' => 90]),
    site(['bytes' => 256 << 10, 'count' => 9]),
];
echo cowtrace_summary(report(['sites' => $sites]), top: 2);
?>
--EXPECT--
cowtrace: 200 copies, 7.0 MB, about 3 ms (60% of the run)

1. 4.0 MB in 100 copies (57%)
   src/Index.php:41

2. 2.0 MB in 1 copy (29%)
   /application/other.php:41  Index::add()

2 smaller sites: 1.0 MB in 99 copies.
