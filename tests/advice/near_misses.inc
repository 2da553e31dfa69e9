<?php

// Generates programs that fit a pattern, and near misses of it. Each comes with the twin that the
// pattern's remedy would give, so PHP itself tells whether that remedy is safe.

declare(strict_types=1);

const SUPPORT = <<<'PHP'
    final class Box
    {
        public static array $common;
        public array $rows;
        public array $groups;
        public array $seen = [];

        public function __construct()
        {
            self::$common = fresh();
            $this->rows = fresh();
            $this->groups = [fresh(), fresh(), 'a b' => fresh()];
        }

        public function size(): int
        {
            return count($this->rows) + count(self::$common) + count($this->groups, COUNT_RECURSIVE);
        }

        public function grow(): int
        {
            return $this->rows[] = 7;
        }

        public function __get(string $name): int
        {
            return $this->grow();
        }

        public function sizeLater(): int
        {
            return $this->size();
        }
    }

    function fresh(): array
    {
        return range(1, 300 + mt_rand(0, 0));
    }

    function share(): int
    {
        return Box::$common[] = 7;
    }

    function twice(int $n): int
    {
        return 2 * $n;
    }
    PHP;

/** @param list<mixed> $choices */
function pick(array $choices): mixed
{
    return $choices[mt_rand(0, count($choices) - 1)];
}

/** Statements that have nothing to do with the pattern. */
function filler(): string
{
    return pick([
        '', '', '$sum += $n;', '$sum += twice($n);', 'if ($n % 2) { $sum++; }', '$sum += strlen("n$n");',
        'for ($j = 0; $j < 2; $j++) { $sum += $j; }', 'switch ($n) { case 1: $sum++; break; case 2: $sum--; }',
        '$sum += $n > 3 ? abs($n) : max($n, 2);', 'foreach ([1, 2] as $one) { $sum += $one; }',
    ]);
}

/** A write to V. */
function write(): string
{
    return pick(['V[] = $n;', 'V[$n + 1000] = 1;', 'V["k$n"] = $n;', 'array_push(V, $n);']);
}

/** @return iterable<string, array{string, string}> the body of a loop over $n, and its twin; '' is the hit */
function writeBacks(): iterable
{
    $place = pick(['$box->rows', 'Box::$common', '$box->groups[$key]', "\$box->groups['a b']"]);
    $write = write();
    $make = function (string $between, string $store = 'P = V;', string $before = '') use ($write, &$place): array {
        $rest = str_replace('P = V;', '', $store);
        return [
            strtr("V = P; $before $write $between $store", ['V' => '$list', 'P' => $place]),
            strtr("$before $write $between $rest", ['V' => $place, 'P' => $place]),
        ];
    };
    yield '' => $make('');
    yield 'the old value is read' => $make(filler() . '$sum += count(P);');
    yield 'a method reads the old value' => $make('$sum += $box->' . pick(['size', 'sizeLater']) . '();');
    yield 'an alias reads the old value' => $make('$same = $box; $sum += $same->size();');
    yield 'it is not always stored' => $make(filler(), 'if ($n % 3) { P = V; }');
    yield 'the pass may end early' => $make('if ($n % 3 === 0) { continue; }');
    yield 'the variable changes again' => $make('', 'P = V; V[] = 0; $sum += count(V);');
    yield 'a call changes the place first' => [
        '$list = $box->rows; $list[] = $box->grow(); $box->rows = $list;',
        '$box->rows[] = $box->grow();',
    ];
    yield 'an exception leaves the function' => [
        ...array_fill(0, 2, 'try { put($box, $n); } catch (Error) {}'),
        'function put(Box $box, int $n) { $list = $box->rows; $list[] = $n; intdiv(1, $n % 2); $box->rows = $list; }',
        'function put(Box $box, int $n) { $box->rows[] = $n; intdiv(1, $n % 2); }',
    ];
    yield 'an exception skips the store' => [
        "try { \$list = $place; \$list[] = \$n; \$sum += intdiv(1, \$n % 2); $place = \$list; } catch (Error) {}",
        "try { {$place}[] = \$n; \$sum += intdiv(1, \$n % 2); } catch (Error) {}",
    ];

    $place = '$box->groups[$key]';
    yield 'the index moves on' => $make(pick(['$key = 1 - $key;', '$key ^= 1;', '[$key] = [1 - $key];']));
    yield 'the index moves first' => [
        '$list = $box->groups[$key]; $key = 1 - $key; $list[] = $n; $box->groups[$key] = $list;',
        '$key = 1 - $key; $box->groups[$key][] = $n;',
    ];
    yield 'the index moves by reference' => $make('$alias ^= 1;', before: '$alias = &$key;');
    yield 'another element' => $make(filler(), '$box->groups[1 - $key] = V;');

    $place = '$rows';
    yield 'nothing, in a private variable' => $make(filler(), before: filler());

    $place = '$box->rows';
    yield 'another object' => $make(filler(), '$other->rows = V;');
    yield 'the object changes' => $make('[$box, $other] = [$other, $box]; $box->seen[] = $n;');
}

/** @return iterable<string, array{string, string}> */
function releases(): iterable
{
    $write = strtr(write(), ['V' => '$rows']);
    $make = fn (string $after, string $before = ''): array => [
        "\$old = \$rows; \$sum += count(\$old); $before\n$write $after",
        "\$old = \$rows; \$sum += count(\$old); $before unset(\$old);\n$write $after",
    ];
    yield 'a condition on that line reads it' => [
        "\$old = \$rows;\nif (isset(\$old)) { $write }",
        "\$old = \$rows; unset(\$old);\nif (isset(\$old)) { $write }",
    ];
    yield '' => $make(filler(), filler());
    yield 'the file that includes it reads it' => [
        'eval(\'$old = $rows;\' . PHP_EOL . \'$rows[] = 1;\'); $sum += count($old ?? []);',
        'eval(\'$old = $rows; unset($old); $rows[] = 1;\'); $sum += count($old ?? []);',
    ];
    yield 'it is read later' => $make(filler() . '$sum += count($old ?? []);');
    yield 'it is read on one path' => $make('if ($n === 5) { $sum += (int) isset($old[1]); }');
    yield 'it is read by name' => $make('$sum += count(' . pick(["@compact('old')", 'get_defined_vars()']) . ');');
    yield 'it is read through a variable name' => $make('$name = "ol" . chr(100); $sum += count($$name ?? []);');
    yield 'a closure captures it later' => $make('$sum += (fn (): int => count($old ?? []))();');
    yield 'a catch reads it' => $make('try { intdiv(1, $n % 2); } catch (Error) { $sum += count($old ?? []); }');
    yield 'an empty loop leaves it' => $make('foreach ($box->seen as $old) {} $sum += count($old ?? []);');
    yield 'the next pass reads it' => array_map(
        fn (string $body): string => '$sum += count($old ?? []); ' . $body,
        $make(filler()),
    );
    yield 'a property holds it' => ["\$box->rows = \$rows; $write", "\$box->rows = []; $write"];
}

/** @return iterable<string, array{string, string, string, string}> also the functions that each needs */
function roundTrips(): iterable
{
    $place = pick(['$rows', '$box->rows', 'Box::$common', '$box->groups[$key]']);
    $write = strtr(write(), ['V' => '$list']);
    $make = function (string $call, string $inside = '') use ($write, &$place): array {
        $functions = "function add(array &\$list, int \$n, Box \$box): array { $write $inside return \$list; }
            function pass(array &\$list, int \$n, Box \$box): array { return add(\$list, \$n, \$box); }";
        $call = strtr($call, ['P' => $place, 'F' => pick(['add', 'pass']), 'A' => '$n, $box']);

        return [$call, $call, str_replace('&', '', $functions), $functions];
    };
    yield '' => $make(filler() . '$rows = F($rows, A);' . filler());
    yield 'the result goes elsewhere' => $make('$other->rows = F(P, A);');
    yield 'the original is read first' => $make('$new = F(P, A); $sum += count(P); P = $new;');
    yield 'it is not always assigned' => $make('$new = F(P, A); if ($n % 2) { P = $new; }');
    yield 'another call keeps the original' => $make('if ($n === 1) { $sum += count(F(P, 50, $box)); } P = F(P, A);');
    $elsewhere = fn (string $body): array => [
        ...array_fill(0, 2, 'if ($n === 11) { $sum += late($box); } $rows = add($rows, $n, $box);'),
        ...array_map(
            fn (string $sign): string => "function add(array $sign\$list, int \$n, Box \$box): array {
                $write return \$list; } function late(Box \$box): int { $body }",
            ['', '&'],
        ),
    ];
    yield 'another function keeps the original' => $elsewhere(
        '$own = fresh(); return count(add($own, 5000, $box)) + count($own);',
    );
    yield 'another function passes an alias' => $elsewhere(
        '$own = &$box->rows; return count(add($own, 5000, $box));',
    );
    yield 'another function passes its own reference parameter' => $elsewhere(
        'return later($box->rows, $box); }
        function later(array &$own, Box $box): int { return count(add($own, 5000, $box));',
    );
    yield 'another function passes a static variable' => $elsewhere(
        'return later($box) + later($box); }
        function later(Box $box): int { static $own = []; return count(add($own, count($own) + 5000, $box));',
    );
    yield 'another function passes a literal' => $elsewhere(
        'try { return count(add([1], 1, $box)); } catch (Error) { return -1; }',
    );

    $place = '$box->rows';
    yield 'the callee throws' => $make('try { P = F(P, A); } catch (Error) {}', 'intdiv(1, $n % 2);');
    yield 'the callee reads the original' => $make('P = F(P, A);', '$box->seen[] = $box->size();');
    $place = '$box->groups[$key]';
    yield 'the index moves on' => $make('$new = F(P, A); $key = 1 - $key; P = $new;');
}

/** @return iterable<string, array{string, string}> */
function rebuilds(): iterable
{
    $merge = fn (string $old): string => pick(["array_merge($old, [\$n])", "[...$old, \$n]"]);
    $filler = filler();
    yield '' => ["\$rows = {$merge('$rows')}; $filler", "array_push(\$rows, \$n); $filler"];
    yield 'the keys have gaps' => [
        "unset(\$rows[\$n]); \$rows = {$merge('$rows')};",
        'unset($rows[$n]); $rows[] = $n;',
    ];
    yield 'another object' => ["\$other->rows = {$merge('$box->rows')};", '$other->rows[] = $n;'];
    yield 'another element' => ["\$box->groups[1] = {$merge('$box->groups[0]')};", '$box->groups[1][] = $n;'];
    yield 'it goes in front' => ['$sum += $rows[0]; $rows = [$n, ...$rows];', '$sum += $rows[0]; $rows[] = $n;'];
    yield 'it goes in the middle' => ['$text = substr($text, 0, 9) . $n . substr($text, 9);', '$text .= $n;'];
    yield 'a getter changes it' => ['$box->rows = [...$box->rows, $box->magic];', '$box->rows[] = $box->magic;'];
    yield 'a method adds to the array of a loop' => [
        'foreach ($box->rows as $i => $row) { $box->rows[$i] = $n; if ($i === 5) { $box->grow(); } }',
        'foreach ($box->rows as $i => &$row) { $box->rows[$i] = $n; if ($i === 5) { $box->grow(); } } unset($row);',
    ];
    yield 'a function changes it' => ['Box::$common = [...Box::$common, share()];', 'Box::$common[] = share();'];
    yield 'the keys are out of order' => [
        "krsort(\$rows); \$rows = {$merge('$rows')};",
        'krsort($rows); $rows[] = $n;',
    ];
    yield 'it goes around' => ['$text = "($text)";', '$text = "()$text";'];
    foreach (['$box->rows', '$rows'] as $place) {
        yield "a later key of $place throws" => [
            "try { $place = array_merge($place, ['a' => \$n, 'b' => intdiv(1, \$n % 2 - 1)]); } catch (Error) {}",
            "try { {$place}['a'] = \$n; {$place}['b'] = intdiv(1, \$n % 2 - 1); } catch (Error) {}",
        ];
    }
    yield 'another string' => ['$box->seen[0] = $text . $n;', '$text .= $n;'];
}

/** @return array{string, list<array<string, mixed>>} what the program gives, and its large sites */
function runProgram(string $body, string $functions): array
{
    static $number = 0;
    $support = SUPPORT;
    $file = tempnam(sys_get_temp_dir(), 'near');
    file_put_contents($file, '<?php namespace Program' . ++$number . "; use Error;\n$support\n$functions" . <<<PHP

        return function (): string {
            \$box = new Box();
            \$other = new Box();
            \$rows = fresh();
            \$text = str_repeat('x', count(\$rows) * 10);
            \$key = \$sum = mt_rand(0, 0);
            for (\$n = 0; \$n < 12; \$n++) {
                $body
            }
            return md5(serialize([(array) \$box, (array) \$other, Box::\$common, \$rows, \$text, \$sum]));
        };
        PHP);
    $program = require $file;
    unlink($file);
    $report = cowtrace_measure(function () use ($program, &$result): void {
        $result = $program();
    });

    return [$result, array_values(array_filter($report['sites'], fn (array $site): bool => $site['max_bytes'] > 2000))];
}

/** Prints what is wrong with the advice for the programs of each seed, and how many there were. */
function checkNearMisses(int $seeds): void
{
    $hits = $misses = 0;
    foreach (['roundTrips', 'writeBacks', 'releases', 'rebuilds'] as $pattern) {
        for ($seed = 1; $seed <= $seeds; $seed++) {
            mt_srand($seed);
            foreach (iterator_to_array($pattern()) as $miss => $code) {
                [$result, $sites] = runProgram($code[0], $code[2] ?? '');
                // Callers are never known, so a round trip is as good as proved if nothing else is left.
                $granted = str_starts_with($miss, 'another') ? [] : ['every-caller-passes-a-variable'];
                $proved = array_filter(
                    $sites,
                    fn (array $site): bool => $site['remedy'] && !array_diff($site['remedy']['conditions'], $granted),
                );
                $isHit = $miss === '' || str_starts_with($miss, 'nothing');
                if ($isHit) {
                    $hits++;
                    $fault = $proved ? '' : 'no remedy is proved: ' . ($sites[0]['advice'] ?? 'no copy');
                } else {
                    $misses++;
                    $fault = $proved ? 'unconditional: ' . current($proved)['advice'] : ($sites ? '' : 'no copy');
                }
                $safe = runProgram($code[1], $code[3] ?? '')[0] === $result;
                if ($safe !== $isHit) {
                    $fault .= $safe ? ' the remedy would be safe' : ' the remedy changes the result';
                }
                echo $fault === '' ? '' : "seed $seed, $pattern, $miss: $fault\n    $code[0]\n";
            }
        }
    }
    echo "$hits hits, $misses near misses\n";
}
