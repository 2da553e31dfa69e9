--TEST--
What is repeated, what is quadratic, and a remedy that fits how the input changes
--FILE--
<?php
/** Prints what is said of the site that a built-in makes. */
function tell(string $title, string $via, callable $work): void
{
    $report = cowtrace_measure($work);
    $sites = array_filter([...$report['sites'], ...$report['derived']], fn (array $site) => $site['via'] === $via);
    $line = min(array_column($sites, 'line'));
    $site = current(array_filter($sites, fn (array $site) => $site['line'] === $line));
    $flags = array_keys(array_filter(['repeated' => $site['repeated'], 'quadratic' => $site['quadratic']]));
    echo "$title: ", implode(', ', [...$flags, $site['remedy']['id'] ?? 'needed']), "\n";
}

tell('a long pattern', 'preg_match', function (): void {
    $pattern = '~' . implode('|', array_map(fn ($i) => "(?<kind$i>word{$i}x)", range(1, 120))) . '|(\d+)~';
    for ($i = 0; $i < 100; $i++) {
        preg_match($pattern, "line $i", $found);
    }
});
tell('a long format', 'sprintf', function (): void {
    $format = str_repeat('-', 2000) . '%d';
    for ($i = 0; $i < 100; $i++) {
        $page = sprintf($format, $i);
    }
});
tell('lists take turns', 'array_reverse', function (): void {
    $lists = array_map(fn ($n) => range(1000 * $n, 1003 * $n + 200), range(1, 12));
    for ($i = 0; $i < 1200; $i++) {
        $reversed = array_reverse($lists[crc32("$i") % 12]);
    }
});
tell('one list among new ones', 'array_reverse', function (): void {
    $fixed = range(1, 200);
    for ($i = 0; $i < 1200; $i++) {
        $reversed = array_reverse($i % 12 ? range(1000 * $i, 1000 * $i + 200) : $fixed);
    }
});
tell('fixed and growing', 'array_merge', function (): void {
    $fixed = range(1, 3000);
    for ($seen = [], $i = 0; $i < 300; $i++) {
        $seen[] = "n$i";
        in_array(0, array_merge($seen, $fixed), true);
    }
});
tell('a bound closure', 'Closure::bind', function (): void {
    $n = 1;
    $closure = fn () => $n;
    for ($i = 0; $i < 100; $i++) {
        Closure::bind($closure, null, null);
    }
});
tell('a packet of an upload', 'substr', function (): void {
    for ($rest = implode(range(1, 60000)); $rest !== '';) {
        $packet = substr($rest, 0, 2048);
        $rest = substr($rest, 2048);
    }
});
tell('one text for each job', 'json_decode', function (): void {
    $text = json_encode(range(1, 500));
    for ($job = 0; $job < 800; $job++) {
        $settings = json_decode($text);
    }
});
tell('at some of its own elements', 'array_reverse', function (): void {
    $list = range(1, 1000);
    foreach (array_filter($list) as $n) {
        $reversed = $n % 7 ? null : array_reverse($list);
    }
});

final class Row
{
    public array $casts = ['born' => 'date', 'meta' => 'json', 'tags' => 'json'];

    public function __construct()
    {
        $this->casts = array_merge($this->casts, ['id' => 'int']);
    }
}
tell('each starts with the shared default', 'array_merge', function (): void {
    for ($i = 0; $i < 100; $i++) {
        new Row();
    }
});
tell('as much is added', 'array_merge', function (): void {
    for ($i = 0; $i < 100; $i++) {
        $list = range(0, 2 + $i % 2);
        $list = array_merge($list, range(1, 10));
    }
});
tell('a small result for each object', 'array_keys', function (): void {
    $rows = array_map(fn () => new Row(), range(1, 300));
    foreach ($rows as $row) {
        $names = array_keys($row->casts);
        in_array('id', [$names]);
    }
});

function split(string $text): array
{
    return preg_split('/\n/', $text, 2);
}
tell('a helper splits the rest', 'preg_split', function (): void {
    for ($rest = implode("\n", range(1, 2000)); str_contains($rest, "\n");) {
        [, $rest] = split($rest);
    }
});
tell('all keys for one', 'array_keys', function (): void {
    $list = range(1, 200);
    for ($i = 0; $i < 100; $i++) {
        $keys = array_keys($list);
        do {
            $one = $list[$keys[mt_rand(0, 199)]];
        } while ($one === 1);
    }
});
?>
--EXPECT--
a long pattern: needed
a long format: needed
lists take turns: repeated, keep-result
one list among new ones: needed
fixed and growing: repeated, quadratic, update-result
a bound closure: needed
a packet of an upload: needed
one text for each job: repeated, keep-result
at some of its own elements: repeated, quadratic, keep-result
each starts with the shared default: repeated, needed
as much is added: repeated, needed
a small result for each object: repeated, needed
a helper splits the rest: repeated, quadratic, offset
all keys for one: repeated, by-position
