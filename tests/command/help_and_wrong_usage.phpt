--TEST--
Each command has --help, and wrong usage gets one line and status 2
--FILE--
<?php

require __DIR__ . '/command.inc';

foreach (['run', 'fix', 'report', 'merge', 'diff', 'check', 'explain'] as $command) {
    echo strtok(output("cowtrace $command --help"), "\n"), "\n";
}
script('a.php', 'echo "ran\n";');
show('cowtrace a.php');
show('cowtrace trace');
show('cowtrace run');
show('cowtrace run missing.php');
show('cowtrace run .');
show('cowtrace run --fromat json a.php');
show('cowtrace run --format xml a.php');
show('cowtrace run --output --format json a.php');
show('cowtrace run --output nowhere/report.json a.php');
show('cowtrace run --output a.php a.php');
show('cowtrace run -d cowtrace.output=x.json a.php');
show('cowtrace report $SAMPLE --top -1');
show('cowtrace report $SAMPLE --source nowhere');
show('cowtrace merge $SAMPLE');
show('cowtrace diff $SAMPLE');
show('cowtrace check $SAMPLE');
show('cowtrace check $SAMPLE --max-bytes 1M --tolerance 5');
?>
--EXPECT--
usage: cowtrace run [OPTIONS] COMMAND [ARGS...]
usage: cowtrace fix [OPTIONS] REPORT...
usage: cowtrace report FILE... [OPTIONS]
usage: cowtrace merge FILE_OR_FOLDER... --output FILE
usage: cowtrace diff BEFORE AFTER [OPTIONS]
usage: cowtrace check FILE [OPTIONS]
usage: cowtrace explain [OPTIONS] SCRIPT [ARGS...]
> cowtrace a.php
cowtrace: a.php is not a command; to trace it: cowtrace run a.php
[status 2]
> cowtrace trace
cowtrace: trace is not a command; there are run, fix, report, merge, diff, check, explain
[status 2]
> cowtrace run
cowtrace: run needs a script or a command; see cowtrace run --help
[status 2]
> cowtrace run missing.php
cowtrace: cannot run missing.php: no such file
[status 2]
> cowtrace run .
cowtrace: cannot run .: it is a folder
[status 2]
> cowtrace run --fromat json a.php
cowtrace: run has no option --fromat; see cowtrace run --help
[status 2]
> cowtrace run --format xml a.php
cowtrace: --format takes one of text, json, html, callgrind, folded, pprof, sarif, not "xml"
[status 2]
> cowtrace run --output --format json a.php
cowtrace: --output needs a value; see cowtrace run --help
[status 2]
> cowtrace run --output nowhere/report.json a.php
cowtrace: cannot write nowhere/report.json: No such file or directory
[status 2]
> cowtrace run --output a.php a.php
cowtrace: --output would replace the input, a.php
[status 2]
> cowtrace run -d cowtrace.output=x.json a.php
cowtrace: the command sets cowtrace.output itself; name the file with --output
[status 2]
> cowtrace report $SAMPLE --top -1
cowtrace: --top takes a whole number such as 20, not "-1"
[status 2]
> cowtrace report $SAMPLE --source nowhere
cowtrace: --source: nowhere is not a folder
[status 2]
> cowtrace merge $SAMPLE
cowtrace: merge needs --output FILE; see cowtrace merge --help
[status 2]
> cowtrace diff $SAMPLE
cowtrace: diff needs two reports, BEFORE and AFTER; see cowtrace diff --help
[status 2]
> cowtrace check $SAMPLE
cowtrace: check needs --max-bytes, --max-copies, --max-peak or --baseline; see cowtrace check --help
[status 2]
> cowtrace check $SAMPLE --max-bytes 1M --tolerance 5
cowtrace: --tolerance needs --baseline; see cowtrace check --help
[status 2]
