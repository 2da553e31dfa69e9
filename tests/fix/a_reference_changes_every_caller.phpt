--TEST--
A parameter becomes a reference with all its callers, or not at all
--FILE--
<?php

require __DIR__ . '/rewrites.inc';

$list = ['variable' => '$list', 'functions' => [['name' => 'Shop\add'], ['name' => 'Shop\addTwo']]];
$trip = function (string $elsewhere, string $id = 'round-trip') use ($list): void {
    script('src/b.php', $elsewhere);
    rewrite($id, <<<'PHP'
        namespace Shop;

        /** @return list<int> the longer list */
        function add(array $list, int $n): array
        {
            if ($n < 0) return $list;
            $list[] = $n; // HERE

            return $list;
        }
        function addTwo(int $n, array $all) { $all = add($all, $n); return add(n: $n, list: $all); }
        $rows = [];
        $rows = addTwo(1, $rows);
        require 'src/b.php';
        echo json_encode($rows);
        PHP, $list);
};
$trip('use function Shop\add as plus; $more = plus($rows, 2); echo count($more);');
$trip('echo count(Shop\add($rows, 2));');
$trip('$rows = Shop\add($rows, array_pop($rows));');
$trip('array_reduce([1], \'Shop\add\', []);');
$trip('$add = Shop\add(...);');
unlink('src/b.php');

$method = fn (string $other) => rewrite('round-trip', <<<PHP
    interface Step { public function apply(string \$text): string; }
    class Mark implements Step {
        public function apply(string \$text): string { \$text[0] = '#'; return \$text; } // HERE
    }
    $other
    \$text = 'abc'; \$text = (new Mark())->apply(\$text); echo \$text;
    PHP, ['variable' => '$text']);
$method('');
$method('class Upper implements Step { public function apply(string $text): string { return strtoupper($text); } }');

$private = fn (string $other) => rewrite('round-trip', <<<PHP
    class Marker {
        private function mark(\$text) { \$text[0] = '#'; return \$text; } // HERE
        function show(\$text) { \$text = \$this->mark(\$text); echo \$text; }
        $other
    }
    (new Marker())->show('abc');
    PHP, ['variable' => '$text']);
$private('');
$private('function any($name) { return $this->$name(1); }');

$spent = fn (string $other) => rewrite('spent-argument', <<<PHP
    function total(array \$list) { \$list[0] = 0; return array_sum(\$list); } // HERE
    function main() { \$rows = [1, 2]; echo total(\$rows); }
    function other() { $other }
    main();
    PHP, ['variable' => '$list', 'statement' => ['file' => getcwd() . '/a.php', 'line' => 3]]);
$spent('$own = [3]; return total($own);');
$spent('$own = [3]; total($own); return $own;');
$spent('return total([3]);');
?>
--EXPECT--
-/** @return list<int> the longer list */
+/** @return void */
-function add(array $list, int $n): array
+function add(array &$list, int $n): void
-    if ($n < 0) return $list;
+    if ($n < 0) return;
-
-    return $list;
-function addTwo(int $n, array $all) { $all = add($all, $n); return add(n: $n, list: $all); }
+function addTwo(int $n, array &$all) { add($all, $n); add(n: $n, list: $all); }
-$rows = addTwo(1, $rows);
+addTwo(1, $rows);
-use function Shop\add as plus; $more = plus($rows, 2); echo count($more);
+use function Shop\add as plus; $more = $rows; plus($more, 2); echo count($more);
if no-callers-elsewhere

No patch: the call at b.php:2 does not just assign the result

No patch: the call at b.php:2 also changes its argument

No patch: b.php:2 may use add() as a callable

No patch: the call at b.php:2 is no plain call with that argument

-interface Step { public function apply(string $text): string; }
+interface Step { public function apply(string &$text): void; }
-    public function apply(string $text): string { $text[0] = '#'; return $text; }
+    public function apply(string &$text): void { $text[0] = '#'; }
-$text = 'abc'; $text = (new Mark())->apply($text); echo $text;
+$text = 'abc'; (new Mark())->apply($text); echo $text;
if no-callers-elsewhere

No patch: a.php:6 declares another apply(), whose calls look the same

-    private function mark($text) { $text[0] = '#'; return $text; }
+    private function mark(&$text) { $text[0] = '#'; }
-    function show($text) { $text = $this->mark($text); echo $text; }
+    function show($text) { $this->mark($text); echo $text; }

-    private function mark($text) { $text[0] = '#'; return $text; }
+    private function mark(&$text) { $text[0] = '#'; }
-    function show($text) { $text = $this->mark($text); echo $text; }
+    function show($text) { $this->mark($text); echo $text; }
if no-callers-elsewhere

-function total(array $list) { $list[0] = 0; return array_sum($list); }
+function total(array &$list) { $list[0] = 0; return array_sum($list); }
if no-callers-elsewhere

No patch: the call at a.php:4 may need its argument afterwards

No patch: the call at a.php:4 passes no variable

