--TEST--
Each of the user's lines that leads to a library's site or finding is shown with its share
--FILE--
<?php

require __DIR__ . '/command.inc';

script('vendor/acme/bags/src/Acme/Component/DataStructures/Mutable/Bag.php', <<<'PHP'
    final class Bag
    {
        public array $items = [];
        public function push(int $n): void { $this->add([$n]); }
        private function add(array $more): void { $this->items = array_merge($this->items, $more); }
        public static function block(): string { return str_repeat('x', 100_000); }
    }
    PHP);
script('jobs.php', <<<'PHP'
    require glob('vendor/*/*/*/*/*/*/*/Bag.php')[0];
    function fill(Bag $bag) { for ($i = 0; $i < 2000; $i++) $bag->push($i); }
    fill(new Bag());
    fill(new Bag());
    for ($bag = new Bag(), $i = 0; $i < 2000; $i++) $bag->push($i);
    for ($i = 0; $i < 50; $i++) $blocks[] = Bag::block();
    PHP);
prepare('cowtrace run -o report.json jobs.php');
echo output('cowtrace report report.json | grep -o "vendor/[^ ]*:6\|[0-9]*% from your [^ ]*" | uniq');

$report = load('report.json');
$report['memory'] = pictureOf(8 << 20, ['compiled code', 6 << 20], ['$rows', 2 << 20]);
$report['memory']['retainers'][0]['kind'] = 'code';
$report['memory']['lines'] = [];
foreach ([false, true] as $report['run']['opcache']) {
    save('code.json', $report);
    echo output('cowtrace report code.json | grep -i "opcache"');
}
?>
--EXPECT--
vendor/acme/bags/.../Mutable/Bag.php:6
66% from your jobs.php:3
33% from your jobs.php:6
100% from your jobs.php:7
   Opcache moves compiled code to shared memory, outside memory_limit: set opcache.enable_cli=1.
[status 1]
