<?php

// Runs every rewrite over all the code that it matches in some folders, and checks each patch from outside.
//
// usage: php tests/fix/sweep.php [--show] FOLDER...

declare(strict_types=1);

use Cowtrace\Fix\{Declined, Patch, Project, Remedy};
use Cowtrace\Fix\Diff\Unified;
use Cowtrace\Fix\Rewrite\{Candidate, Rewrites, Task};
use Cowtrace\Fix\Syntax\{Expressions, Parser, SourceFile, Tree};
use PhpParser\Node;

require __DIR__ . '/../../lib/autoload.php';

const IDS = [
    'append', 'append-string', 'assign-keys', 'assign-or-append', 'typed-union', 'pop', 'unset', 'end-by-key',
    'first-key', 'use-array', 'element-by-value', 'loop-by-value', 'loop-by-reference', 'loop-write-back',
    'use-property', 'iterator', 'release', 'swap', 'static-closure', 'write-back', 'round-trip', 'keep-result',
    'drop-references',
];

/** @return iterable<Remedy> all that a report could say about a node */
function remediesFor(Node $node, string $path): iterable
{
    if (!$node instanceof Node\Stmt && !$node instanceof Node\Expr) {
        return;
    }
    $line = $node->getStartLine();
    if ($node instanceof Node\FunctionLike) {
        foreach ($node->getParams() as $parameter) {
            $returns = fn (Node\Stmt\Return_ $return): bool => Expressions::same($return->expr, $parameter->var);
            if (array_filter(Tree::find($node->getStmts() ?? [], Node\Stmt\Return_::class), $returns)) {
                yield new Remedy('round-trip', $path, $line, ['variable' => ['name' => "\${$parameter->var->name}"]]);
            }
        }
    }
    $first = Tree::functionOf($node)?->getParams()[0] ?? null;
    // Almost any statement can have an unset() before it, so a few lines will do.
    $operands = $first && $line % 40 === 0 ? ['holder' => ['name' => "\${$first->var->name}"]] : [];
    foreach (array_diff(IDS, ['round-trip'], $operands ? [] : ['release']) as $id) {
        yield new Remedy($id, $path, $line, $operands);
    }
}

function statementAround(Node $node): Node\Stmt
{
    return $node instanceof Node\Stmt ? $node : statementAround(Tree::parent($node));
}

function comments(string $text): int
{
    $ids = array_column(PhpToken::tokenize("<?php $text"), 'id');
    return count(array_intersect($ids, [T_COMMENT, T_DOC_COMMENT]));
}

/** @return iterable<string> */
function faultsOf(Patch $patch, Candidate $candidate, SourceFile $file): iterable
{
    foreach ([$patch->changes, ...array_filter([$patch->sideBySide])] as $changes) {
        foreach ($changes->texts() as $text) {
            try {
                PhpToken::tokenize($text, TOKEN_PARSE);
            } catch (ParseError $error) {
                yield $error->getMessage();
            }
        }
    }
    if ($patch->remedy->id === 'round-trip') {
        return;
    }
    // A call that is moved out goes before its loop, and some rewrites take the next statement along.
    $around = match ($patch->remedy->id) {
        'keep-result' => array_slice(Tree::loopsAround($candidate->first), -1)[0],
        default => statementAround($candidate->first),
    };
    $block = in_array($patch->remedy->id, ['first-key', 'use-array', 'drop-references'], true)
        ? Tree::siblings($around, $file)
        : [];
    $next = $block[array_search($around, $block, true) + 1] ?? $around;
    $lines = Unified::lines($file->text);
    $head = implode(array_slice($lines, 0, ($around->getComments()[0] ?? $around)->getStartLine() - 1));
    $tail = implode(array_slice($lines, max($next->getEndLine(), $candidate->last->getEndLine())));
    $text = $patch->changes->texts()[$file->path];
    if ($text === $file->text || !str_starts_with($text, $head) || !str_ends_with($text, $tail)) {
        yield 'does not differ only inside its span';
    }
    $middle = fn (string $whole): string => substr($whole, strlen($head), strlen($whole) - strlen($head . $tail));
    if (comments($middle($text)) < comments($middle($file->text))) {
        yield 'loses a comment';
    }
}

ini_set('memory_limit', '-1');
Parser::need();
$patched = $declined = array_fill_keys(IDS, 0);
$faults = $files = 0;
foreach (array_diff(array_slice($argv, 1), ['--show']) as $folder) {
    $all = new RecursiveIteratorIterator(new RecursiveDirectoryIterator($folder = realpath($folder)));
    foreach (new RegexIterator($all, '/\.php$/D') as $path => $entry) {
        if (!isset($project) || $project->root !== $folder || memory_get_usage() > 500 << 20) {
            $project = new Project($folder, PHP_INT_MAX);
            unset($file, $node, $candidate);
            gc_collect_cycles();
        }
        // Tables of data, such as fonts, are large and have no statement that could match.
        if ($entry->isFile() && $entry->getSize() > 100_000 && !str_contains(file_get_contents($path), 'function ')) {
            continue;
        }
        try {
            $file = $project->source($path);
        } catch (Declined) {
            continue;
        }
        $files++;
        foreach ($file->nodes as $node) {
            foreach (remediesFor($node, $path) as $remedy) {
                try {
                    $candidate = Rewrites::for($remedy->id)->candidate($node, new Task($project, $file, $remedy));
                    $patch = $candidate === null ? null : ($candidate->write)();
                    $patch && $file->needComments($patch->changes->edits[$path]);
                } catch (Declined) {
                    $declined[$remedy->id]++;
                    continue;
                }
                foreach ($patch === null ? [] : faultsOf($patch, $candidate, $file) as $fault) {
                    echo "$path:$remedy->line: $remedy->id: $fault\n";
                    $faults++;
                }
                $patched[$remedy->id] += (int) ($patch !== null);
                echo $patch && in_array('--show', $argv, true)
                    ? "$remedy->id\n" . Unified::of($patch->changes, $project)
                    : '';
            }
        }
    }
}
foreach ($patched as $id => $count) {
    echo "$id: $count patched, $declined[$id] declined\n";
}
echo "$files files, ", array_sum($patched), " patches, $faults faults\n";
exit($faults === 0 ? 0 : 1);
