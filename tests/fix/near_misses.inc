<?php

// Applies the proved patches, as `cowtrace fix --apply` does, to the generated programs of tests/advice.

declare(strict_types=1);

use Cowtrace\Fix\{Outcome, Patch, Planner, Project, Syntax\Parser};

require __DIR__ . '/../../lib/autoload.php';
require __DIR__ . '/../advice/hazards.inc';
require __DIR__ . '/../advice/near_misses.inc';
require __DIR__ . '/../support/processes.inc';

/** @return iterable<string> each is a file's body, which returns a function that returns what it saw */
function programs(int $count, int $batch): iterable
{
    foreach (shapes() as $index => $shape) {
        for ($seed = 0; $seed <= $count; $seed++) {
            mt_srand(1_000_000 * $batch + 1000 * $seed + $index);
            [$program] = hazardous($shape, $seed === 0);
            // A loop by reference over a global that it makes longer never ends.
            if (!preg_match('/global \$rows;.*foreach \(\$rows as &\$row\) \{ \$box->m/s', $program)) {
                yield $program;
            }
        }
    }
    mt_srand($batch);
    foreach ([roundTrips(), writeBacks(), releases(), rebuilds()] as $pattern) {
        foreach ($pattern as $code) {
            yield 'use Error; ' . SUPPORT . ($code[2] ?? '') . <<<PHP

                return function (): string {
                    [\$box, \$other] = [new Box(), new Box()];
                    \$rows = fresh();
                    \$text = str_repeat('x', count(\$rows) * 10);
                    \$key = \$sum = mt_rand(0, 0);
                    for (\$n = 0; \$n < 12; \$n++) {
                        $code[0]
                    }
                    return md5(serialize([(array) \$box, (array) \$other, Box::\$common, \$rows, \$text, \$sum]));
                };
                PHP;
        }
    }
}

function checkApplied(int $count, int $batch): void
{
    Parser::need();
    gc_enable();
    $folder = scratchFolder();
    $applied = [];
    $total = 0;
    foreach (programs($count, $batch) as $program) {
        $head = '<?php namespace Original' . ++$total . ";\n";
        file_put_contents($file = "$folder/$total.php", $head . $program);
        $run = require $file;
        $report = cowtrace_measure(function () use ($run, &$seen): void {
            $seen = @$run();
        });
        $project = new Project($folder);
        $patches = Outcome::untried((new Planner($project, $report))->plan())->writable($project);
        $patched = substr(Patch::together($patches)->texts()[$file] ?? '', strlen($head));
        if ($patches !== [] && load($patched)() !== $seen) {
            echo "Program $total changes:\n", strstr($program, 'function work') ?: $program, "\n";
            echo Cowtrace\Fix\Diff\Unified::of(Patch::together($patches), $project);
        }
        array_push($applied, ...array_map(fn (Patch $patch): string => $patch->remedy->id, $patches));
        unlink($file);
    }
    $ids = array_unique($applied);
    sort($ids);
    echo 'applied: ', implode(' ', $ids), "\n", count($applied), " patches to $total programs\n";
}
