--TEST--
Wrong usage and a missing parser get one line and status 2; an old report or a failing program is named as such
--FILE--
<?php

require __DIR__ . '/reports.inc';

script('a.php', 'touch("ran"); echo 1;');
show('cowtrace fix');
show('cowtrace fix a.php');
show('cowtrace fix a.php --try');
show('cowtrace fix --patch a.diff r.json');
show('cowtrace fix --try missing.php');
show('cowtrace fix --try --patch missing.diff a.php');
show('cowtrace fix --try --compare . a.php');
show('cowtrace fix $SAMPLE');
show('echo {} >composer.json; "$PHP" -n -d include_path=. "$COMMAND" fix --try a.php; ls');
show('cowtrace fix --try a.php');
script('fails.php', 'echo "no such user\n"; exit(3);');
show('cowtrace fix --try fails.php 2>/dev/null');

echo "The project's own parser is used, and its autoloader is not:\n";
script('vendor/autoload.php', 'exit("ran the project");');
prepare('mkdir -p vendor/nikic/php-parser/lib && ln -s /usr/share/php/PhpParser vendor/nikic/php-parser/lib/');
script('b.php', MERGE);
advise(['b.php', 2]);
show('"$PHP" -n -d include_path=. "$COMMAND" fix r.json --format json | sed "s|$PWD/||"');
?>
--EXPECT--
> cowtrace fix
cowtrace: fix needs a report, or --try and a script; see cowtrace fix --help
[status 2]
> cowtrace fix a.php
cowtrace: a.php is no report; to run it with its patches: cowtrace fix --try a.php
[status 2]
> cowtrace fix a.php --try
cowtrace: --try goes before the script; see cowtrace fix --help
[status 2]
> cowtrace fix --patch a.diff r.json
cowtrace: --patch needs --try; see cowtrace fix --help
[status 2]
> cowtrace fix --try missing.php
cowtrace: cannot run missing.php: no such file
[status 2]
> cowtrace fix --try --patch missing.diff a.php
cowtrace: cannot read missing.diff: No such file or directory
[status 2]
> cowtrace fix --try --compare . a.php
cowtrace: --compare: . is no regular file; name each file that the program writes
[status 2]
> cowtrace fix $SAMPLE
cowtrace: no patches.
The report is from an older cowtrace, and has no remedies. Trace the program again.
> echo {} >composer.json; "$PHP" -n -d include_path=. "$COMMAND" fix --try a.php; ls
cowtrace: fix needs nikic/php-parser; install it with: composer require --dev nikic/php-parser
a.php
composer.json
> cowtrace fix --try a.php
cowtrace: this runs your program many times, with changed code. Use tests, or data that can be thrown away.
cowtrace: tracing the unchanged program
cowtrace: nothing to fix.
> cowtrace fix --try fails.php 2>/dev/null
cowtrace: no patches.
The unchanged program ended with status 3: no such user
The project's own parser is used, and its autoloader is not:
> "$PHP" -n -d include_path=. "$COMMAND" fix r.json --format json | sed "s|$PWD/||"
{
    "patches": [
        {
            "file": "b.php",
            "line": 2,
            "remedy": {
                "id": "append",
                "operands": {},
                "conditions": [],
                "condition_texts": []
            },
            "proved": true,
            "diff": "--- a/b.php\n+++ b/b.php\n@@ -1,2 +1,2 @@\n <?php\n-$a = array_merge($a, [1]);\n+$a[] = 1;\n",
            "status": "untried",
            "why": null,
            "notes": [],
            "comparisons": 0,
            "applied": false,
            "before": {
                "cpu_seconds": null,
                "copied_bytes": null,
                "peak_bytes": null
            },
            "after": {
                "cpu_seconds": null,
                "copied_bytes": null,
                "peak_bytes": null
            },
            "within_noise": null
        }
    ],
    "together": null,
    "declined": [],
    "caveat": null
}
