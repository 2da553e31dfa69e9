<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/** A hot loop that grows the heap severalfold, so that it is walked while a JIT's code is running. */
final class Growth
{
    private const VALUES = [
        'new Box([$n])', '[$n, "k" => $sum]', 'str_repeat("d", 200 + $n % 3)', '"row $n of $sum"',
        'fn () => $n', '(object) ["n" => $n]', 'array_map(fn ($x) => [$x, $n], [1, 2])', 'explode(",", "$n,$sum")',
    ];
    private const STORES = ['$all[] = @value;', '$all["k$n"] = @value;', '$all[$n >> 6][] = @value;'];
    private const LOOPS = [
        'for ($n = 0; $n < @count; $n++) { @store $sum += $n; }',
        '$n = 0; while (++$n < @count) { $sum += $n; @store }',
        '$n = 0; do { @store $sum ^= $n; } while ($n++ < @count);',
        'foreach (range(1, @count) as $n) { if ($n % 7 === 0) { continue; } @store $sum++; }',
    ];

    public static function source(): string
    {
        $store = str_replace('@value', Grammar::pick(self::VALUES), Grammar::pick(self::STORES));
        $loop = strtr(Grammar::pick(self::LOOPS), ['@store' => $store, '@count' => mt_rand(15000, 25000)]);

        return "function grow() {\n\$all = []; \$sum = 0;\n$loop\necho count(\$all, 1), \" \$n \$sum\\n\";\n}\ngrow();";
    }
}
