--TEST--
--patch takes a diff from git or diff -u however it was saved, and says what is wrong with another
--FILE--
<?php

require __DIR__ . '/rewrites.inc';

$old = "<?php\n\n\$a = 1;\n\n\$b = 2;\n" . str_repeat("// more\n", 9) . 'echo $a;';
$new = strtr($old, ['$a = 1;' => "\$a = 3;\n\$c = 4;", 'echo $a;' => "echo \$c;\n"]);
mkdir('my src');
file_put_contents('my src/é.php', $old);
prepare('git init -q . && git add . && cp "my src/é.php" "my src/é.php.orig"');
file_put_contents('my src/é.php', $new);
$git = output('git --no-pager diff --no-color');
$plain = output('diff -u "my src/é.php.orig" "my src/é.php"; true');
$bare = output('git --no-pager diff --no-color -U0 --no-prefix');

$read = function (string $diff, ?string $expected = null, ?string $file = null) use ($old): void {
    file_put_contents('my src/é.php', $file ?? $old);
    file_put_contents('a.diff', $diff);
    try {
        $texts = Cowtrace\Fix\Diff\PatchFile::read('a.diff', new Cowtrace\Fix\Project(getcwd()))->changes->texts();
        echo $texts === [getcwd() . '/my src/é.php' => $expected] ? "read\n" : json_encode($texts) . "\n";
    } catch (Cowtrace\Failure $failure) {
        echo str_replace(getcwd(), '.', $failure->getMessage()), "\n";
    }
};
$crlf = fn (string $text): string => str_replace("\n", "\r\n", $text);
foreach ([$git, $plain, $bare, $crlf($git), "\xEF\xBB\xBF$plain", rtrim($git), str_replace("\n \n", "\n\n", $git)] as $diff) {
    $read($diff, $new);
}
$read("Subject: [PATCH] x\n---\n$git-- \n2.39\n", $new);
$read($git, $crlf($new), $crlf($old));
$read($git, "#!/usr/bin/php\n$new", "#!/usr/bin/php\n$old");
$read("$git--- a/my src/é.php\n+++ b/my src/é.php\n@@ -4 +4 @@\n-\$c = 4;\n+\$c = 5;\n", str_replace('= 4', '= 5', $new));

$read('');
$read($git, file: $new);
$read(substr($git, 0, strpos($git, '+$c')));
$read(str_replace('+$c = 4;', "+\$c = 4;\n+\$d = 5;", $bare));
$read("\xFF\xFE-\0");
$read("--- /dev/null\n+++ b/new.php\n@@ -0,0 +1 @@\n+x\n");
$read("--- a/gone.php\n+++ b/gone.php\n@@ -1 +1 @@\n-x\n+y\n");
?>
--EXPECT--
read
read
read
read
read
read
read
read
read
read
read
a.diff holds no unified diff; make one with git diff or diff -u
a.diff does not fit my src/é.php at line 1; the file has to be as it was before the change
a.diff is cut off or damaged at line 10
a.diff has more lines than its hunk says, at line 9
a.diff was saved as UTF-16, as Windows PowerShell does; save it as UTF-8
a.diff adds, moves or deletes a file; a trial can only change files that exist
a.diff names a/gone.php, which is not in .
