<?php

// Generates programs for every remedy that can be proved: the statement that gets the remedy, its twin with the remedy
// followed, and any mix of hazards around both. PHP itself tells whether following it changes what the program does.

declare(strict_types=1);

const HAZARD_SUPPORT = <<<'PHP'
    final class Box
    {
        public static array $log = [];
        public static $common;
        public static $pin = 0;
        public static int $round = 0;
        public $rows;
        public $kept;
        public $seen;
        public $spy;
        public array $typed = [];
        public $text = '';

        public function look(): int
        {
            return note([$this->rows, $this->typed, self::$common, strlen($this->text), $GLOBALS['rows']]);
        }

        public function meddle(): int
        {
            $this->rows[0] = self::$common[0] = $this->typed[0] = 'meddled';
            $this->text .= '!';
            $GLOBALS['rows'] = is_array($GLOBALS['rows']) ? ['m' => 0] + $GLOBALS['rows'] : "{$GLOBALS['rows']}!";
            return 1;
        }

        public function __get($name)
        {
            return $this->meddle();
        }

        public function __toString()
        {
            return (string) $this->meddle();
        }
    }

    final class Loud
    {
        public function __construct(public int $n)
        {
        }

        public function __destruct()
        {
            Box::$log[] = "freed $this->n";
        }

        public function __toString()
        {
            return "loud $this->n";
        }
    }

    final class Doubling extends \ArrayIterator
    {
        public function current(): mixed
        {
            return [parent::current(), parent::current()];
        }
    }

    function note($value): int
    {
        Box::$log[] = md5(json_encode([$value, is_array($value) ? key($value) : null]));
        return 1;
    }

    function fail(int $n): int
    {
        return Box::$round === LATE && $n === 2 ? throw new \Exception() : 1;
    }

    /** A list or a map. In one round of the three, it has a flaw. */
    function data(string $flaw, bool $map, int $size = 80, int $from = 0): array
    {
        $data = [];
        for ($i = $from; $i < $from + $size; $i++) {
            $value = match (Box::$round === LATE ? $flaw : '') {
                'nulls' => null,
                'destructors' => new Loud($i),
                'nested destructors' => [new Loud($i)],
                default => $i,
            };
            $data[$map ? "k$i" : count($data)] = $value;
        }
        switch (Box::$round === LATE ? $flaw : '') {
            case 'gaps':
                unset($data[array_key_first($data)]);
                $data[7000] = 1;
                break;
            case 'other keys':
                $data[$map ? 5 : 'name'] = 1;
                break;
            case 'references':
                foreach (array_keys($data) as $key) {
                    $data[$key] = &Box::$pin;
                }
                break;
            case 'pointer':
                next($data);
                break;
            case 'spent keys':
                $data[] = 0;
                unset($data[array_key_last($data)]);
                break;
            case 'empty':
                return [];
        }
        return $data;
    }
    PHP;

const FLAWS = [
    'gaps', 'other keys', 'references', 'pointer', 'spent keys', 'nulls', 'destructors', 'nested destructors', 'empty',
];

/**
 * In each, P is the place, M what is added, E an operand, X a statement in between, and U(...) may use a result.
 *
 * @return iterable<array{string, string, string, string}> the remedy's id, what P holds, the code, and its twin
 */
function shapes(): iterable
{
    $each = fn (string $body): string => "foreach (\$more as \$k => \$v) { $body } unset(\$more, \$v);";
    $keys = '$more = M; ' . $each('P[$k] = $v;');
    $missing = '$more = M; ' . $each('P[$k] ??= $v;');

    yield ['append', 'list', 'U(P = array_merge(P, M));', 'U(array_push(P, ...M));'];
    yield ['append', 'list', 'U(P = [...P, ...M]);', 'U(array_push(P, ...M));'];
    yield ['append', 'list', 'U(P = [...P, E]);', 'U(array_push(P, E));'];
    yield ['append', 'list', 'U(P = array_merge(P, [E]));', 'U(array_push(P, E));'];
    yield ['append', 'rows', 'U(P[$n] = array_merge(P[$n] ?? [], M));', 'P[$n] ??= []; U(array_push(P[$n], ...M));'];
    yield ['append', 'map', 'U(P = P + M);', 'U(P += M);'];
    yield ['append-string', 'text', 'U(P = P . E);', 'U(P .= E);'];
    yield ['append-string', 'text', 'U(P = P . "-" . E);', 'U(P .= "-" . E);'];
    yield ['assign-keys', 'map', 'U(P = array_merge(P, M));', $keys];
    yield ['assign-keys', 'map', 'U(P = array_replace(P, M));', $keys];
    yield ['assign-keys', 'map', 'U(P = [...P, "k$n" => E]);', 'U(P["k$n"] = E);'];
    yield ['assign-keys', 'map', 'U(P = [...P, "k1" => E]);', 'U(P["k1"] = E);'];
    yield [
        'assign-or-append',
        'list',
        'U(P = array_merge(P, M, ["k1" => 1]));',
        '$more = array_merge(M, ["k1" => 1]); ' . $each('if (is_int($k)) { P[] = $v; } else { P[$k] = $v; }'),
    ];
    yield ['typed-union', 'typed', 'U(P += M);', $missing];
    yield ['typed-union', 'typed', 'U(P = P + M);', $missing];
    yield [
        'extend-result',
        'map',
        'note(data(FLAW, true) + M);',
        '$new = data(FLAW, true); $new += M; note($new); unset($new);',
    ];
    yield ['pop', 'list', 'U(P = array_slice(P, 0, -2));', 'U(array_pop(P)); array_pop(P);'];
    yield [
        'collect-pieces',
        'text',
        'for ($i = 0; $i < 3; $i++) { U(P = E . P); X }',
        '$pieces = []; for ($i = 0; $i < 3; $i++) { U($pieces[] = E); X } P = implode(array_reverse($pieces)) . P;',
    ];

    yield ['write-back', 'list', '$list = P; $list[] = E; X U(P = $list);', 'P[] = E; X'];
    yield ['write-back', 'list', '$list = P; X $list[$n] = E; P = $list;', 'X P[$n] = E;'];
    yield ['write-back', 'list', '$list = P; $list[0] = 1; $list[1] = E; X P = $list;', 'P[0] = 1; P[1] = E; X'];
    yield ['write-back', 'list', '$list = P; array_pop($list); X P = $list;', 'array_pop(P); X'];
    yield [
        'write-back',
        'rows',
        '$list = P[$n] ?? []; X $list[] = E; P[$n] = $list;',
        'X P[$n][] = E;',
    ];
    yield [
        'write-back',
        'rows',
        '$list = P[$n] ?? []; X if ($n !== 3) { $list[] = E; } P[$n] = $list;',
        'P[$n] ??= []; X if ($n !== 3) { P[$n][] = E; }',
    ];
    yield [
        'loop-write-back',
        'rows',
        'foreach (P as $i => $row) { $row[0] = E; X P[$i] = $row; }',
        'foreach (P as $i => &$row) { $row[0] = E; X } unset($row);',
    ];
    yield [
        'release',
        'list',
        '$old = P; $sum += count($old);' . PHP_EOL . 'P[$n] = E; X',
        '$old = P; $sum += count($old); unset($old); P[$n] = E; X',
    ];
    yield [
        'loop-by-reference',
        'list',
        'foreach (P as $i => $row) { X P[$i] = E; }',
        'foreach (P as $i => &$row) { X P[$i] = E; } unset($row);',
    ];
    yield [
        'loop-by-reference',
        'rows',
        'foreach (P as $i => $row) { P[$i][0] = OWN; }',
        'foreach (P as $i => &$row) { P[$i][0] = OWN; } unset($row);',
    ];
    yield [
        'loop-by-value',
        'shared',
        'foreach (P as &$row) { X $sum += $row === 0 ? 1 : 2; } END',
        'foreach (P as $row) { X $sum += $row === 0 ? 1 : 2; } END',
    ];
    yield [
        'write-after-loop',
        'list',
        'foreach (P as $i => $row) { if ($i === $n) { unset(P[$i]); X break; } }',
        '$found = null; foreach (P as $i => $row) { if ($i === $n) { $found = $i; X break; } } unset(P[$found]);',
    ];
    yield [
        'end-by-key',
        'shared',
        '$sum += (int) (end(P) === 79); X return $sum;',
        '$sum += (int) ((P ? P[array_key_last(P)] : false) === 79); X return $sum;',
    ];
    yield [
        'use-array',
        'map',
        'foreach (array_keys(P) as $k) { X note($k); }',
        'foreach (P as $k => $value) { X note($k); }',
    ];
    yield ['use-array', 'map', '$keys = array_keys(P); X $sum += count($keys);', 'X $sum += count(P);'];
    yield ['first-key', 'map', 'note(array_keys(P)[0] ?? 7);', 'note(array_key_first(P) ?? 7);'];
    yield ['iterator', 'shared', 'foreach (new CLASS(P) as $v) { X note($v); }', 'foreach (P as $v) { X note($v); }'];
    yield [
        'swap',
        'list',
        'U([P[1], P[2]] = [P[2] ?? 0, P[1] ?? 0]); P[1] = P[2] = 0; note(0);',
        '$a = P[2] ?? 0; $b = P[1] ?? 0; P[1] = $a; U(P[2] = $b); P[1] = P[2] = 0; note(0);',
    ];
    yield [
        'plain-loop',
        'list',
        'note(array_reduce(P, function ($all, $v) { $all[] = $v; return $all; }, range(1, 80)));',
        '$all = range(1, 80); foreach (P as $v) { $all[] = $v; } note($all); unset($all, $v);',
    ];
    // From 8.3 on, array_replace() changes a temporary in place.
    if (PHP_VERSION_ID < 80300) {
        yield [
            'extend-result',
            'map',
            'note(array_replace(data(FLAW, true), M));',
            '$new = data(FLAW, true); $more = M; ' . $each('$new[$k] = $v;') . ' note($new); unset($new);',
        ];
    }
}

/** @param list<string> $hazards @return string the harmless one, or now and then one of the others */
function maybe(bool $plain, string $harmless, array $hazards): string
{
    return $plain || mt_rand(0, 3) > 0 ? $harmless : $hazards[mt_rand(0, count($hazards) - 1)];
}

/**
 * @param array{string, string, string, string} $shape
 * @return array{string, string} the program and its twin. Each returns a function that returns what was seen.
 */
function hazardous(array $shape, bool $plain): array
{
    [, $holds, $code, $twin] = $shape;
    $map = var_export($holds === 'map' || $holds === 'typed', true);
    $flaw = var_export($plain || mt_rand(0, 1) ? '' : FLAWS[mt_rand(0, count(FLAWS) - 1)], true);
    $places = $holds === 'text' ? ['$box->text'] : ['$box->rows', 'Box::$common', '$groups[$key]'];
    $place = $holds === 'typed' ? '$box->typed' : ($plain || mt_rand(0, 1) ? '$rows' : $places[array_rand($places)]);
    $start = match ($holds) {
        'text' => 'str_repeat("x", 2000 + Box::$round)',
        'rows' => '[data(FLAW, false), data(FLAW, false)]',
        'shared' => '$box->kept = data(FLAW, false)',
        default => "data(FLAW, $map)",
    };
    $more = fn (string $flaw): string => "data('$flaw', $map, 2, 3 * \$n + 76)";
    $words = [
        'U(' => maybe($plain, '(', ['note(']),
        'M' => maybe($plain, '$added', [...array_map($more, FLAWS), '[$box->meddle()]', '[&Box::$pin]']),
        'E' => maybe($plain, '$n', ['fail($n)', '$box->meddle()', '$box->look()', '$box->magic', '"$box"', 'note(P)']),
        'X' => maybe($plain, '', [
            'fail($n);', '$box->look();', '$box->meddle();', 'note(P);', 'Box::$pin++;', '$box->magic;', 'note($n);',
            'if ($n === 1) { continue; }', '$key = 1 - $key; $groups[$key] ??= [];', '$box->seen[] = P;',
            'note(compact("sum") + @compact("old", "row"));', 'note($spy());', 'P[3] = "x";',
            'note($row ?? $old ?? 0);', 'if (Box::$round === LATE && $n === 2) { return note(P); }',
        ]),
        'END' => maybe($plain, 'unset($row);', ['', '$copy = P; $copy[79] = 0;']),
        'OWN' => maybe($plain, '$row[1] ?? 0', ['$row']),
        'CLASS' => maybe($plain, '\ArrayIterator', ['Doubling']),
    ];
    $spies = ['&$rows', '&$groups', '&$old', '&$list', '&$row', '&$keys'];
    $spy = maybe($plain, '', array_map(fn (string $use): string => "use ($use)", $spies));
    $before = maybe($plain, '', [
        'is_array(P) && next(P);', '$alias = &P;', '$alias = &$key;', 'if (is_array(P)) { $alias = &P[1]; }',
    ]);
    $after = maybe($plain, '', ['Box::$pin++;', 'note($alias ?? 0);', 'note($list ?? $old ?? $row ?? 0);', 'note(P);']);
    [$open, $close] = explode('|', maybe($plain, '|', ['try {|} catch (\Exception) { note(P); }']));
    $global = maybe($plain, '', ['global $rows;']);
    $late = mt_rand(0, 2);
    $support = HAZARD_SUPPORT;
    $frame = fn (string $code): string => <<<PHP
        function work(Box \$box) {
            \$key = \$sum = mt_rand(0, 0);
            \$groups = [];
            $global
            \$box->spy = \$spy = function () $spy { return get_defined_vars(); };
            P = $start;
            for (\$n = 0; \$n < 4; \$n++) {
                \$added = {$more('')};
                $before
                $open
                $code
                $close
                $after
            }
            Box::\$pin++;
            note(P);
            return \$sum;
        }
        PHP;
    $program = function (string $code) use ($frame, $words, $place, $flaw, $late, $support): string {
        $fill = fn (string $text, array $words): string
            => preg_replace_callback('/\bU\(|\b[A-Z]+\b(?![a-z])/', fn (array $m) => $words[$m[0]] ?? $m[0], $text);
        $work = $fill($fill($frame($code), $words), ['P' => $place, 'FLAW' => $flaw]);

        return <<<PHP
            const LATE = $late;
            $support
            $work
            return function (): string {
                for (Box::\$round = 0; Box::\$round < 3; Box::\$round++) {
                    \$box = new Box();
                    \$GLOBALS['rows'] = null;
                    try {
                        note(work(\$box));
                    } catch (\Throwable \$thrown) {
                        note(\$thrown::class);
                    }
                    note([\$box->look(), \$box->seen, \$box->kept, (\$box->spy)()]);
                    \$box = \$thrown = \$GLOBALS['rows'] = Box::\$common = null;
                }
                return implode(' ', Box::\$log);
            };
            PHP;
    };

    return [$program($code), $program($twin)];
}

/** @return callable(): string */
function load(string $program): callable
{
    static $number = 0;
    $file = tempnam(sys_get_temp_dir(), 'hazard');
    file_put_contents($file, '<?php namespace Hazard' . ++$number . ";\n$program");
    $run = require $file;
    unlink($file);

    return fn (): string => @$run();
}

/** @return array{string, list<array<string, mixed>>} what the program saw, and the sites of its work() */
function traceHazardous(string $program): array
{
    $run = load($program);
    $report = cowtrace_measure(function () use ($run, &$seen): void {
        $seen = $run();
    });
    $own = fn (array $site): bool => (bool) preg_match('/work$|closure/', $site['function']);

    return [$seen, array_filter($report['sites'], $own)];
}

/** Prints each proof that is wrong or missing, and then the remedies that were proved. Each batch has other programs. */
function checkHazards(int $programs, int $batch): void
{
    $proved = $withheld = [];
    foreach (shapes() as $index => $shape) {
        $id = $shape[0];
        if ($id === 'plain-loop' && PHP_VERSION_ID >= 80600) {
            continue;
        }
        for ($seed = 0; $seed <= $programs; $seed++) {
            mt_srand(1_000_000 * $batch + 1000 * $seed + $index);
            [$program, $twin] = hazardous($shape, $seed === 0);
            [$seen, $sites] = traceHazardous($program);
            $remedies = array_filter($sites, fn (array $site): bool => ($site['remedy']['id'] ?? '') === $id);
            $isProved = in_array(true, array_column($remedies, 'proved'), true);
            $isSafe = !$remedies || load($twin)() === $seen;
            $proved[$id] = ($proved[$id] ?? 0) + (int) $isProved;
            $withheld[$id] = ($withheld[$id] ?? 0) + (int) !$isSafe;
            if ($isProved ? !$isSafe : $seed === 0) {
                echo "$id, seed $seed: ", $isProved ? 'proved, but it changes the output' : 'not proved', "\n";
                echo implode("\n", array_column($remedies ?: $sites, 'advice')), "\n";
                echo strstr(strstr($program, 'function work'), 'return function', true);
            }
        }
    }
    // Some programs leave a cycle, which LeakSanitizer would report.
    gc_collect_cycles();
    echo 'proved: ', implode(' ', array_keys(array_filter($proved))), "\n";
    echo array_sum($proved), ' proofs, ', array_sum($withheld), " near misses\n";
}
