--TEST--
A cache below its limit and an index that a later call asks are no leaks, and their near misses are
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

$store = fn (string $members, string $then = '', string $after = '') => "namespace App; class Store { $members
    private array \$all = []; function put(\$key, \$text) { \$this->all[\$key] = \$text; $then } }
    function main() { \$store = new Store(); for (\$i = 0; \$i < 1500; \$i++) \$store->put(\"k\$i\", str_pad(\"\$i\", 999));
    $after } main();";
$evict = 'if ($this->max > 0 && count($this->all) > $this->max) array_shift($this->all);';
$programs = [
    'a limit in a property' => $store('private int $max = 4000;', $evict),
    'a limit of none' => $store('private int $max = 0;', $evict),
    'a limit out of reach' => $store('private int $max = PHP_INT_MAX;', $evict),
    'a limit in a constant' => $store('const MAX = 4000;', 'if (\count($this->all) >= static::MAX) $this->all = [];'),
    'a limit that only warns' => $store('', 'if (count($this->all) > 4000) echo "large";'),
    'a limit on the weight' => $store(
        'private int $weight = 0, $max = 9000000; function evict() {
        while ($this->weight > $this->max) $this->weight -= strlen(array_pop($this->all)); }',
        '$this->weight += strlen($text); $this->evict();'
    ),
    'a limit on a second array' => $store('private array $ages = [];', '$this->ages[$key] = 0;
        if (count($this->ages) > 4000) unset($this->all[$old = key($this->ages)], $this->ages[$old]);'),
    'filled by array_walk(), and asked' => 'class Index { public $all; function get($id) { return $this->all[$id]; } }
        $index = new Index(); $ids = range(1, 1500);
        array_walk($ids, fn ($id) => $index->all[$id] = str_pad("$id", 999)); echo $index->get(7);',
    'a static variable with a limit' => 'function get($key) { static $all = []; if (count($all) > 4000) $all = [];
        return $all[$key] ??= str_pad($key, 999); } for ($i = 0; $i < 1500; $i++) get("k$i");',
    'asked afterwards' => $store('function get($key) { return $this->all[$key]; }', '', 'echo $store->get("k7");'),
    'asked by way of a function' => $store('function has($key) { return isset($this->all[$key]); }', '', 'ask($store);')
        . 'function ask($store) { echo $store->has("k7"); }',
    'asked all along' => $store('function get($key) { return $this->all[$key]; }', '$this->get($key);', '$store->get("k7");'),
    'counted afterwards' => $store('function size() { return count($this->all); }', '', 'echo $store->size();'),
    'its latest shown' => $store('function last() { return end($this->all); }', '', 'echo $store->last();'),
    'its latest few shown' => $store(
        'function tail($n) { return array_slice($this->all, -$n); }',
        '',
        'print_r($store->tail(2));'
    ),
    'gone over by its destructor' => $store('function __destruct() { foreach ($this->all as $text) { } }'),
    'emptied at the end, beside much else' => 'class Kept { static $rest; public $all = [];
        function __destruct() { $this->all = []; } } Kept::$rest = str_repeat("x", 9000000); $kept = new Kept();
        for ($i = 0; $i < 1500; $i++) $kept->all[] = substr(str_pad("$i", 60000), 0, 999);',
    'a namesake asked afterwards' => $store(
        'function get($key) { return $this->all[$key]; }',
        '',
        '$other = new Other(); $other->get(1);'
    ) . 'class Other { function get($key) { } }',
    'one of many lists, gone over all along' => 'class Bus { public $on = []; } $bus = new Bus();
        for ($i = 0; $i < 20; $i++) $bus->on["e$i"][] = $i;
        for ($i = 0; $i < 400; $i++) { $bus->on["e1"][] = str_pad("$i", 4000); foreach ($bus->on["e1"] as $each) { } }',
    'a global that is counted' => 'function job($i) { global $all; $all[] = str_pad("$i", 999); }
        $all = []; for ($i = 0; $i < 1500; $i++) job($i); echo count($all);',
    'shutdown functions' => 'for ($i = 0; $i < 1500; $i++) { $text = str_pad("$i", 999);
        register_shutdown_function(fn () => $text); }',
];
foreach ($programs as $name => $code) {
    $leaks = array_filter(reportOn(scriptWith($code))['memory']['findings'], fn ($each) => $each['kind'] === 'leak');
    echo "$name: ", implode(', ', array_column($leaks, 'path')) ?: 'no leak', "\n";
}
?>
--EXPECT--
a limit in a property: no leak
a limit of none: Store->all
a limit out of reach: Store->all
a limit in a constant: no leak
a limit that only warns: Store->all
a limit on the weight: no leak
a limit on a second array: no leak
filled by array_walk(), and asked: no leak
a static variable with a limit: no leak
asked afterwards: no leak
asked by way of a function: no leak
asked all along: Store->all
counted afterwards: Store->all
its latest shown: Store->all
its latest few shown: Store->all
gone over by its destructor: Store->all
emptied at the end, beside much else: Kept->all
a namesake asked afterwards: Store->all
one of many lists, gone over all along: Bus->on
a global that is counted: $all
shutdown functions: the list of shutdown functions
