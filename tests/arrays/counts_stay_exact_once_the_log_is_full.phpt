--TEST--
With no room for events, copies are still told apart by kind, stack and loop
--FILE--
<?php
function write(array|ArrayObject $rows): void
{
    $rows[0] = 1;
}

function walk(array $rows, bool $shared): void
{
    $rows[] = 0;
    $kept = $shared ? $rows : null;
    foreach ($rows as $row) {
        $rows[0] = $row;
        break;
    }
}

function sites(int $events): array
{
    ini_set('cowtrace.max_events', (string) $events);
    $report = cowtrace_measure(function (): void {
        $rows = range(1, 50);
        for ($i = 0; $i < 3000; $i++) {
            write($i % 7 ? $rows : new ArrayObject($rows));
            walk($rows, $i % 5 > 0);
            $i % 3 ? write($rows) : [$sorted = $rows, sort($sorted), $rows + [99 => 1]];
        }
    });
    $counts = fn (array $site) => [$site['line'], $site['kind'], $site['count'], $site['bytes'], array_column($site['stacks'], 'count')];

    return [array_map($counts, $report['sites']), $report['loops'], $report['totals']['array_dups']];
}

var_dump(sites(0) === sites(100000), count(sites(0)[0]) >= 6);
?>
--EXPECT--
bool(true)
bool(true)
