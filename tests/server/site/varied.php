<?php

// Makes small copies whose stacks, holders and checks depend on the request's `n`.

trait Appends
{
    public function append(array $rows): array
    {
        $rows[] = 1;
        return $rows;
    }
}

final class Left
{
    use Appends;
}

final class Right
{
    use Appends;
}

function relabel(array $rows): array
{
    foreach ($rows as $key => $row) {
        $rows[$key] = [$row];
    }
    return $rows;
}

function descend(int $levels, Closure $work): mixed
{
    return $levels > 0 ? descend($levels - 1, $work) : $work();
}

$n = (int) $_GET['n'];
$rows = range(1, 5);
$appender = $n % 2 ? new Left() : new Right();
$longer = array_map($appender->append(...), [$rows, $rows]);
$deep = descend($n * 12, fn () => $appender->append($rows));
$evaluated = eval(str_repeat("\n", $n) . 'return relabel($rows);');
$rebound = Closure::bind(fn () => relabel($rows), null, $n % 2 ? Left::class : Right::class)();
foreach ([1, 2, 3] as $round) {
    $mixed = range(1, 5);
    if ($round === $n) {
        $mixed[0] = new stdClass();
    }
    $relabelled = relabel($mixed);
    unset($mixed);
    $merged = array_merge($merged ?? [0], $round === $n ? ['key' => $round] : [$round]);
}
