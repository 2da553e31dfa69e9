<?php

// Has pdepend measure a generated project.
// apt: pdepend

require 'PDepend/autoload.php';

$dir = sys_get_temp_dir() . '/pdepend-driver-' . getmypid();
mkdir("$dir/src", 0700, true);
putenv("HOME=$dir");
mt_srand(1);
for ($i = 0; $i < (int) ($argv[1] ?? 60); $i++) {
    $parent = $i > 6 ? ' extends C' . ($i - 6) : '';
    $code = "<?php\nnamespace App\\N" . $i % 6 . ";\n/** Class $i */\nclass C$i$parent {\n"
        . " private array \$items = [];\n";
    for ($m = 0; $m < 10; $m++) {
        $code .= " public function m{$i}_$m(int \$a, array \$b = []): int {\n  \$s = " . mt_rand(1, 99) . ";\n"
            . "  foreach (\$b as \$k => \$v) {\n"
            . "   if (\$v > \$a && isset(\$this->items[\$k])) { \$s += \$this->m{$i}_0(\$v * 2, [\$k]); }"
            . " else { \$this->items[\$k] = sprintf('%d', \$v); }\n"
            . "  }\n  return \$s > 3 ? \$s : count(\$b);\n }\n";
    }
    file_put_contents("$dir/src/C$i.php", "$code}\n");
}
file_put_contents("$dir/pdepend.xml", '<symfony:container xmlns:symfony="http://symfony.com/schema/dic/services"'
    . ' xmlns="http://pdepend.org/schema/dic/pdepend">'
    . '<config><cache><driver>memory</driver></cache></config></symfony:container>');

$_SERVER['argv'] = ['pdepend', "--configuration=$dir/pdepend.xml", "--summary-xml=$dir/out.xml", "$dir/src"];
ob_start();
PDepend\TextUI\Command::main();
$log = ob_get_clean();
is_file("$dir/out.xml") or exit($log);
$summary = preg_replace('~generated="[^"]*"~', '', str_replace($dir, '', file_get_contents("$dir/out.xml")));
$lines = explode("\n", $summary);
sort($lines);
echo md5(implode($lines)), "\n";

array_map('unlink', [...glob("$dir/src/*"), ...glob("$dir/*.xml")]);
rmdir("$dir/src");
@rmdir($dir);
