--TEST--
A change in CPU time counts only beyond its noise, and seeded noise alone hardly ever does
--FILE--
<?php

use Cowtrace\Fix\Trial\Timing;

require __DIR__ . '/../../lib/autoload.php';

/** How many of 1,000 trials end faster, within noise and slower, where each run is off by up to $noise. */
function directions(float $ratio, float $noise): array
{
    $counts = [-1 => 0, 0 => 0, 1 => 0];
    $run = fn (float $seconds): float => $seconds * (1 + $noise * mt_rand(-1000, 1000) / 1000);
    for ($trial = 0; $trial < 1000; $trial++) {
        for ($timing = new Timing(); $timing->wantsMore(true, 0);) {
            $timing = $timing->with($run(0.5), $run(0.5 * $ratio));
        }
        $counts[$timing->direction()]++;
    }
    return $counts;
}

mt_srand(1);
var_dump(directions(1.0, 0.2)[0] > 985, directions(0.99, 0.001)[0], directions(0.8, 0.1)[-1] > 985, directions(1.3, 0.1)[1] > 985);
?>
--EXPECT--
bool(true)
int(1000)
bool(true)
bool(true)
