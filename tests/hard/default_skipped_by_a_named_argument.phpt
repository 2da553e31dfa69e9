--TEST--
A default that a named argument skips may copy, under a frame that has not begun
--FILE--
<?php
const LEFT = ['a' => 1];

final class Options
{
    public function __construct(array $values = ['a'])
    {
        $kept = $values = [...$values, 'b'];
        $values[] = 'c';
        cowtrace_inspect('kept');
    }
}

function send(Options $options = new Options(), array $more = LEFT + ['b' => 2], int $retries = 0): void
{
    $local = [$retries];
}

/** Leaves dead pointers where the next frame will be. */
function litter(mixed ...$values): void
{
}

cowtrace_start();
for ($i = 0; $i < 3; $i++) {
    litter(...array_map(fn (int $n): array => range(0, $n), range(1, 12)));
    send(retries: 3);
    call_user_func('send', retries: 3);
    (new ReflectionFunction('send'))->invoke(retries: 3);
}
foreach (cowtrace_report()['sites'] as $site) {
    if ($site['kind'] === 'write') {
        echo $site['function'], ' ', $site['count'], ' ', $site['holders'][0]['name'], "\n";
    }
}
?>
--EXPECT--
Options::__construct 9 $kept
