<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** `$a = array_diff_key($a, [$k => true])` becomes `unset($a[$k])`. */
final class UnsetKeys implements Rewrite
{
    public function shape(): string
    {
        return 'assignment such as $a = array_diff_key($a, $b)';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $arguments = $node instanceof Expr\Assign ? Expressions::argumentsOf($node->expr, 'array_diff_key') : [];
        return count($arguments) === 2 && Expressions::same($arguments[0], $node->var)
            ? Candidate::at($node, $node->var, static fn (): Patch => self::write($node, $arguments[1], $task))
            : null;
    }

    private static function write(Expr\Assign $assignment, Expr $gone, Task $task): Patch
    {
        $place = $assignment->var;
        Local::needPlace($place);
        $unset = static fn (string $key): string => "unset({$task->text($place)}[$key]);";
        $flipped = Expressions::argumentsOf($gone, 'array_flip')[0] ?? null;
        [$part] = $parts = Part::of($flipped ?? $gone);
        $only = count($parts) > 1 || $part->isArray ? null : ($flipped === null ? $part->key : $part->value);
        $dropped = $flipped === null ? $part->value : $part->key;
        if ($only !== null && ($dropped === null || Expressions::isPure($dropped))) {
            $line = static fn (\Closure $code): array => [$unset($code($only))];
            return Local::update($task, $assignment, [$only], $line);
        }
        $key = $task->newVariable('key', $place);
        $each = $flipped === null ? "$key => {$task->newVariable('unused', $place)}" : $key;
        $keys = $flipped ?? $gone;
        $lines = static fn (\Closure $code): array => ["foreach ({$code($keys)} as $each) {", "\t{$unset($key)}", '}'];
        return Local::update($task, $assignment, [$keys], $lines);
    }
}
