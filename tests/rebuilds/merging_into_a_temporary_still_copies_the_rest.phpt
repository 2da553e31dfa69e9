--TEST--
array_merge([$new], $all) copies all of $all, also where PHP grows the first argument in place
--FILE--
<?php

$all = range(1, 1000);
cowtrace_start();
for ($n = 0; $n < 30; $n++) {
    $all = array_merge([$n], $all);
}
foreach (cowtrace_report()['sites'] as $site) {
    echo "line $site[line]: $site[count] by $site[via] of $site[variable], up to $site[max_elements]\n";
}
?>
--EXPECT--
line 6: 30 by array_merge of $all, up to 1030
