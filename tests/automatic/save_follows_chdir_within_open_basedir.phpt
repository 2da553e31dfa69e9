--TEST--
cowtrace_save() writes where PHP would after chdir(), and not through a link outside open_basedir
--FILE--
<?php
require __DIR__ . '/automatic.inc';

chdir($outside = scratchFolder());
$inside = scratchFolder();
touch("$inside/target");
symlink("$inside/target", "$outside/link");
echo runPhp([loadCowtrace(), "open_basedir=$inside"], ['-r', '
    [, $inside, $outside] = $argv;
    chdir($inside);
    foreach (["report.json", "../escaped.json", "$outside/link"] as $path) {
        try {
            echo cowtrace_save($path), "\n";
        } catch (RuntimeException $refusal) {
            echo strrchr($refusal->getMessage(), ":"), "\n";
        }
    }
', $inside, $outside])[1];
echo json_encode([array_slice(scandir($inside), 2), array_slice(scandir($outside), 2), is_link("$outside/link")]), "\n";
?>
--EXPECT--
report.json
: It is outside open_basedir
: It is outside open_basedir
[["report.json","target"],["link"],true]
