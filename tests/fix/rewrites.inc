<?php

// Gives the rewrites remedies that are made up here, so that each shape of code can be tried by itself.

declare(strict_types=1);

use Cowtrace\Fix\{Declined, Diff\Unified, Planner, Project, Remedy, Syntax\Parser};

require __DIR__ . '/../command/command.inc';
require CHECKOUT . '/lib/autoload.php';

Parser::need();

/** An entry for a report's `sources`, as docs/report.md defines it. */
function sourceOf(string $path): array
{
    $text = rtrim(preg_replace(['/^\xEF\xBB\xBF/', '/\r\n?/'], ['', "\n"], file_get_contents($path)), "\n");
    return ['file' => $path, 'checksum' => hash('crc32b', $text)];
}

/**
 * Follows a remedy for the line that ends in `// HERE`, or else the last, and prints the lines that change.
 * The patch must be one that patch(1) takes, and must leave the program's output as it was.
 *
 * @param array<string, mixed> $operands names, or whole operands, by role
 */
function rewrite(string $id, string $code, array $operands = [], ?string $via = null): void
{
    $path = getcwd() . '/a.php';
    $text = str_starts_with($code, '<?php') ? $code : "<?php\n$code\n";
    $line = substr_count(strstr($text, ' // HERE', true) ?: rtrim($text), "\n") + 1;
    file_put_contents($path, str_replace(' // HERE', '', $text));
    $whole = fn (mixed $operand): array => is_string($operand) ? ['name' => $operand] : $operand;
    $remedy = new Remedy($id, $path, $line, array_map($whole, $operands), via: $via);
    $project = new Project(getcwd());
    try {
        $patch = (new Planner($project, ['sources' => [sourceOf($path)]]))->patch($remedy);
    } catch (Declined $declined) {
        echo "No patch: {$declined->getMessage()}\n\n";
        return;
    }
    file_put_contents('a.diff', $diff = Unified::of($patch->changes, $project));
    $changed = implode(preg_grep('/^(?!--- |\+\+\+ )[-+]/', Unified::lines($diff)));
    echo strtr($changed, ["\r" => '\r', "\t" => '\t', '<?' => '< ?']);
    echo $patch->conditions ? 'if ' . implode(', ', array_keys($patch->conditions)) . "\n" : '';

    $run = '"$PHP" -n a.php';
    [$before, $after] = explode('@@', output("$run; echo -n @@; patch --binary -s -F0 -p1 <a.diff; $run"));
    foreach ($patch->changes->texts() as $file => $expected) {
        echo file_get_contents($file) === $expected ? '' : "The diff gives another text.\n";
    }
    echo $before === $after && $before !== '' && !str_contains($before, 'error') ? '' : "Was $before, is $after\n";
    if ($patch->sideBySide !== null) {
        file_put_contents($path, $patch->sideBySide->texts()[$path]);
        $both = output('"$PHP" -n -d cowtrace.patches=. a.php; rm agreed; test ! -e differed');
        echo $both === $before ? '' : "Side by side: $both\n";
    }
    echo "\n";
}
