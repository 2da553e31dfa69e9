--TEST--
check leaves out closure tables and accepted sites, and counts derived values and the peak when asked
--FILE--
<?php

require __DIR__ . '/command.inc';

function check(string $arguments): void
{
    echo "$arguments: ", implode(' ', preg_grep('/^(OK|FAILED|\[status|cowtrace: \w+\.json)/', explode("\n", output("cowtrace check $arguments")))), "\n";
}

script('closure.php', '$factor = 3; array_map(static fn (int $n): int => $n * $factor, range(1, 10));');
prepare('cowtrace run -o closure.json closure.php');
echo implode(', ', array_column(load('closure.json')['sites'], 'cause')), "\n";
check('closure.json --max-copies 0 --max-bytes 0');
save('old.json', reportOf());
echo strtok(output('cowtrace check closure.json --baseline old.json'), ':'), " against the baseline\n";

$site = fn (string $function, int $line, int $count): array
    => ['function' => $function, 'line' => $line, 'count' => $count, 'bytes' => 1024 * $count];
save('new.json', measuredReportOf([$site('known', 20, 4), $site('fresh', 30, 2)], [$site('cut', 40, 8)]));
save('accepted.json', measuredReportOf([$site('known', 10, 1)], [$site('cut', 11, 1)]));
check('new.json --max-copies 6');
check('new.json --max-copies 6 --derived');
check('new.json --max-bytes 2K --derived --ignore accepted.json');
check('new.json --baseline accepted.json --ignore accepted.json');
show('cowtrace check new.json --max-copies 1 --ignore accepted.json | grep -Eo "(known|fresh|cut)\(\)"');
check('new.json --max-peak 1M');
check('new.json --max-peak 1023K');
check('old.json --max-peak 1G');
check('old.json --max-bytes 1G --derived');
?>
--EXPECT--
closure-variables
closure.json --max-copies 0 --max-bytes 0: OK: 0 B copied, within the budget of 0 B OK: 0 copies made, within the budget of 0
FAILED against the baseline
new.json --max-copies 6: OK: 6 copies made, within the budget of 6
new.json --max-copies 6 --derived: FAILED: 14 copies made or derived, over the budget of 6 [status 1]
new.json --max-bytes 2K --derived --ignore accepted.json: OK: 2.0 KB copied or derived, within the budget of 2.0 KB
new.json --baseline accepted.json --ignore accepted.json: FAILED: 2.0 KB copied, over the baseline's 0 B plus 5% [status 1]
> cowtrace check new.json --max-copies 1 --ignore accepted.json | grep -Eo "(known|fresh|cut)\(\)"
fresh()
new.json --max-peak 1M: OK: 1.0 MB at the peak, within the budget of 1.0 MB
new.json --max-peak 1023K: FAILED: 1.0 MB at the peak, over the budget of 1023.0 KB [status 1]
old.json --max-peak 1G: cowtrace: old.json cannot be checked with --max-peak: its peak was not measured [status 2]
old.json --max-bytes 1G --derived: cowtrace: old.json cannot be checked with --derived: its derived values were not measured [status 2]
