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

    public mixed $first = null;
}

final class Right
{
    use Appends;

    public mixed $second = null;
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

/** The array always has two more holders, in slots that differ. */
function hold(int $n, Left|Right $owner): array
{
    $rows = range(1, 6);
    $other = new Left();
    $third = $n === 2 ? $other : new Left();
    $table = $n === 3 ? ['right' => null] : ['left' => null];
    $other->first = $rows;
    if ($n === 0) {
        $third->first = $rows;
    } else {
        $table[key($table)] = $rows;
    }
    $rows[] = 1;
    $owner->{$owner instanceof Left ? 'first' : 'second'} = $rows;
    $rows[] = 2;
    return [$rows, $other, $third, $table];
}

$n = (int) $_GET['n'];
$rows = range(1, 5);
$appender = $n % 2 ? new Left() : new Right();
$longer = array_map($appender->append(...), [$rows, $rows]);
$held = hold($n, $appender);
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
