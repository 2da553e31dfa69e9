--TEST--
Growing strings and rebuilds are quadratic and never needed, and the summary says that they grow
--FILE--
<?php
function wrap(string $text): string
{
    return $text . '.';
}

function with(array $list): array
{
    return array_merge($list, [1]);
}

$report = cowtrace_measure(function (): void {
    $text = str_repeat('x', 10_000);
    $list = [];
    for ($i = 0; $i < 100; $i++) {
        $text = wrap($text);
        $list = with($list);
    }
});

foreach ($report['sites'] as $site) {
    echo $site['function'], ' ', json_encode(['quadratic' => $site['quadratic'], 'needed' => $site['needed']]), "\n";
}
echo preg_match_all('/^\d\. .*growing/m', cowtrace_summary($report)), " sites are said to grow\n";
?>
--EXPECT--
wrap {"quadratic":true,"needed":false}
with {"quadratic":true,"needed":false}
2 sites are said to grow
