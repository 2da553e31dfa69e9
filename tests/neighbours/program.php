<?php

declare(strict_types=1);

// Makes a known number of copies of each sort, with whichever neighbour is loaded hard at work.

require __DIR__ . '/../support/copies.inc';

final class Words
{
    public function each(string $text): Generator
    {
        for ($i = 0; $i < 3; $i++) {
            $longer = $text;
            $longer .= '!';
            yield $longer;
        }
    }
}

function work(): void
{
    copyTimes(5);
    // Xdebug 3.2's branch coverage crashes on a fiber, with no other extension loaded.
    ini_get('xdebug.mode') === 'coverage' ? copyTimes(2) : (new Fiber('copyTimes'))->start(2);
    $rows = $kept = iterator_to_array((new Words())->each(str_repeat('x', 5000)));
    foreach ($rows as &$row) {
        $row = strlen($row);
    }
    $all = array_merge($rows, $kept);
    $all = [...$all, 1];
}

function descend(int $depth): int
{
    return $depth ? descend($depth - 1) + 1 : 0;
}

/** Starts the neighbour. The closure says whether it saw the program. */
function startNeighbour(): Closure
{
    if (extension_loaded('pcov')) {
        pcov\start();
        return fn (): bool => in_array(1, pcov\collect()[realpath(__DIR__ . '/../support/copies.inc')], true);
    }
    if (extension_loaded('tideways_xhprof')) {
        tideways_xhprof_enable();
        return fn (): bool => tideways_xhprof_disable()['copyTimes==>separate']['ct'] === 7;
    }
    if (extension_loaded('excimer')) {
        $profiler = new ExcimerProfiler();
        $profiler->setPeriod(0.001);
        $profiler->start();
        return function () use ($profiler): bool {
            while (count($profiler->getLog()) < 20) {
                copyTimes(100);
            }
            // Excimer 1.0 can crash, alone too, if PHP ends while a timer's thread is on its way.
            $profiler->stop();
            usleep(100000);
            return str_contains($profiler->getLog()->formatCollapsed(), 'copyTimes');
        };
    }
    $mode = ini_get('xdebug.mode');
    if ($mode === 'coverage') {
        xdebug_start_code_coverage(XDEBUG_CC_UNUSED | XDEBUG_CC_DEAD_CODE | XDEBUG_CC_BRANCH_CHECK);
        return fn (): bool => isset(xdebug_get_code_coverage()[__FILE__]);
    }
    return fn (): bool => match ($mode) {
        'develop' => count(xdebug_get_function_stack()) === 2,
        'gcstats' => is_file(xdebug_stop_gcstats()),
        'profile' => is_file(xdebug_get_profiler_filename()),
        'trace' => substr_count(file_get_contents(xdebug_stop_trace()), '-> separate(') === 7,
        'debug', 'off' => extension_loaded('xdebug'),
    };
}

$neighbourWorks = startNeighbour();
cowtrace_start();
work();
$ballast = str_repeat('x', 4 << 20);
$madeAt = __LINE__ - 1;
$report = cowtrace_report();
if (ini_get('cowtrace.memory')) {
    $largest = [$report['memory']['lines'][0]['line'], $report['memory']['retainers'][0]['name']];
    echo $largest === [$madeAt, '$ballast'] ? '' : 'THE HEAP IS PICTURED AS ' . json_encode($largest) . "\n";
}
descend(400);

$seen = [];
foreach ($report['sites'] as $site) {
    $seen[] = "$site[count] $site[via]";
}
sort($seen);
echo implode(', ', $seen), '; ', callsOf($report) ?? 'no', ' calls; ';
echo $neighbourWorks() ? 'the neighbour works' : 'THE NEIGHBOUR IS BROKEN', "\n";
printNotes($report);
