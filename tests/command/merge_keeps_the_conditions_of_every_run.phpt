--TEST--
A merged remedy has the conditions of every run, and holders are compared by their parts
--FILE--
<?php

require __DIR__ . '/command.inc';

function runWith(int $bytes, ?string $id, array $conditions, string $name): array
{
    $remedy = ['id' => $id, 'operands' => [], 'conditions' => array_keys($conditions)];
    $holder = ['kind' => 'variable', 'name' => $name, 'file' => null, 'line' => null];

    return reportOf([
        'count' => 1,
        'bytes' => $bytes,
        'advice' => 'Append.',
        'proved' => !$conditions,
        'remedy' => $id ? $remedy + ['condition_texts' => array_values($conditions)] : null,
        'holders' => [$holder + ['parts' => [['kind' => 'temporary']]]],
    ]);
}

save('large.json', runWith(900, 'append', [], 'in these words'));
save('alike.json', runWith(100, 'append', [], 'in other words'));
save('gaps.json', runWith(100, 'append', ['key-order-is-free' => 'keys do not matter'], ''));
save('other.json', runWith(100, 'assign-keys', [], ''));
save('none.json', runWith(100, null, [], ''));
foreach (['alike.json', 'gaps.json gaps.json', 'other.json', 'none.json'] as $others) {
    prepare("cowtrace merge large.json $others -o sum.json");
    [$site] = load('sum.json')['sites'];
    echo json_encode([$site['proved'], $site['remedy']['conditions'], count($site['holders'])]), " {$site['advice']}\n";
}
?>
--EXPECT--
[true,[],1] Append.
[false,["key-order-is-free"],1] Append. Another run adds the condition that keys do not matter.
[false,["same-in-every-run"],1] Append. Another run adds the condition that the line does the same in the other runs.
[false,["same-in-every-run"],1] Append. Another run adds the condition that the line does the same in the other runs.
