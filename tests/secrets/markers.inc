<?php

// Generates programs that are given a marker as data, and use it as every kind of value, key and name.

declare(strict_types=1);

const WORD = 'Zq7marker';
const NUMBER = 987654321;

/** Each is an expression for the marker. `S` and `N` are constants that PHP folds into the included file. */
const SPELLINGS = ['S', 'N', '$word', '$number', 'S . "x"', 'N + 0', '"a$word"', 'Keys::FOLDED'];

/** Places in which K is the marker. */
const PLACES = [
    '$rows[K]', '$rows[K][K]', '$object->{K}', '$object->rows[K]', '$object->{K}[K]', '$GLOBALS[K]', '${K}',
    'Keys::$rows[K]', '$magic->{K}', '$store[K]', '$rows[strrev(strrev((string) (K)))]', 'make($object)->{K}',
];

/** What is done with the place P, which holds a large list. */
const USES = [
    '$copy = P; $copy[] = 1;',
    '$copy = P; $copy[] = 1; P = $copy;',
    '$kept = P; P = array_merge(P, [K]); P = array_merge(P, [K]);',
    'P = grow(P); P = grow(P);',
    'foreach (P as $i => $n) { $copy = P; $copy[$i] = 0; P = $copy; break; }',
    '$closure = function () use ($rows, $object) { return 1; }; $copy = P; sort($copy);',
    '$keys = array_keys(P); $text = implode(K, P); $text = $text . K; $copy = $text; $copy .= K;',
    '$magic->{(string) (K)}(P, grow(range(1, 90000)));',
    'Magic::{(string) (K)}(P, grow(range(1, 90000)));',
    '$copy = $magic->{(string) (K)}(P); $copy[] = 1; $call = $magic->{(string) (K)}(...); $call(P);',
    'spread(...[(string) (K) . "n" => P]);',
    'define("C" . (K), P); $copy = constant("C" . (K)); P = null; $copy[] = 1;',
    'extract(["v" . (K) => P]); $copy = P; P = null; $copy[] = 1;',
    '$rows = [K => range(1, 90000)]; eval(\'$copy = $rows[\' . var_export(K, true) . \']; $copy[] = 1;\');',
    '$copy = P; include "data://text/plain,<?php /* " . (K) . \' */ $again = $copy; $again[] = 1;\';',
    '$node = new stdClass(); $node->{K} = [K => $node, P]; $node = null; grow(range(1, 90000));',
    'class_alias("Keys", $name = "A" . (K)); Keys::$rows = P; eval("\\$copy = $name::\\$rows; \\$copy[] = 1;");',
    'define($name = "C" . (K), P); eval("\\$copy = $name; \\$copy[] = 1;");',
    '$copy = P; throw new Forged((string) (K), $number);',
];

const SUPPORT = <<<'PHP'
    <?php
    [, $word, $number, $program] = $argv;
    $number = (int) $number;
    define('S', $word);
    define('N', $number);
    final class Magic
    {
        private array $data = [];
        public function __get($name) { return $this->data[$name]; }
        public function __set($name, $value) { $this->data[$name] = $value; }
        public function __call($name, $arguments) { return grow($arguments[0]); }
        public static function __callStatic($name, $arguments) { return grow($arguments[0]); }
    }
    final class Forged extends Exception
    {
        public function __construct(string $file, int $line) { [$this->file, $this->line] = [$file, $line]; }
    }
    function grow(array $list): array { $list[] = 1; return $list; }
    function spread(array ...$lists): void { grow(current($lists)); }
    function make(object $object): object { return $object; }
    $rows = [];
    $object = new stdClass();
    $store = new ArrayObject();
    $magic = new Magic();
    cowtrace_start(memory: true);
    register_shutdown_function(function () {
        echo json_encode([cowtrace_report(), cowtrace_heap(), cowtrace_summary()]);
    });
    require $program;
    PHP;

/** Prints each program whose report has the marker, and then how many had something to say. */
function checkMarkers(int $programs): void
{
    $folder = sys_get_temp_dir() . '/markers' . getmypid();
    mkdir($folder);
    file_put_contents("$folder/main.php", SUPPORT);
    // Some programs die on purpose, and PHP then leaves its own objects behind.
    putenv('ASAN_OPTIONS=' . getenv('ASAN_OPTIONS') . ':detect_leaks=0');
    $reported = 0;
    for ($seed = 0; $seed < $programs; $seed++) {
        mt_srand($seed);
        $code = 'P = range(1, 90000); ' . USES[$seed % count(USES)];
        $code = preg_replace('/\bP\b/', addcslashes(PLACES[$seed % count(PLACES)], '$'), $code);
        $code = preg_replace('/\bK\b/', addcslashes(SPELLINGS[array_rand(SPELLINGS)], '$'), $code);
        $keys = 'final class Keys { const FOLDED = S; public static $rows = []; }';
        file_put_contents("$folder/program.php", "<?php\n$keys\n$code\n");
        $options = ['-dallow_url_include=1', '-ddisplay_errors=0', '-dlog_errors=0'];
        $report = php(false, ...$options, ...["$folder/main.php", WORD, (string) NUMBER, "$folder/program.php"]);
        $reported += (int) str_contains($report, '"cause":"');
        if (preg_match('/.{0,80}(' . WORD . '|' . NUMBER . ').{0,20}/i', $report, $found)) {
            echo "$code\n    $found[0]\n";
        }
    }
    array_map(unlink(...), glob("$folder/*"));
    rmdir($folder);
    echo $reported * 10 >= $programs * 9 ? 'Nine in ten have a diagnosis' : "Only $reported have a diagnosis", "\n";
}
