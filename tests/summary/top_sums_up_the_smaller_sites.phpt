--TEST--
Sites past $top are summed up in one line, and only long names and paths under the root are shortened
--FILE--
<?php
require __DIR__ . '/report.inc';

echo cowtrace_summary(report(['sites' => [
    site(0.4, bytes: 4 * MB, function: '{main}'),
    site(0.2, bytes: 2 * MB, count: 1, file: '/application/other.php', function: 'Acme\Shop\Catalogue\Search\Index::addDocument'),
    site(0.02, bytes: 768 << 10),
    site(0.01, bytes: 256 << 10),
]]), top: 2);
?>
--EXPECT--
cowtrace: avoidable copying takes 63% of 1.0 s of CPU time.
In all: 601 copies (7.0 MB).

Time
1. 400 ms (40%): 4.0 MB in 200 copies
   src/Index.php:41

2. 200 ms (20%): 2.0 MB in 1 copy
   /application/other.php:41  Index::addDocument()

Not listed: 2 smaller sites (30 ms, 1.0 MB).
