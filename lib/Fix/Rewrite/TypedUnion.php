<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** `$this->a += $b` adds each key that is missing. Unlike `??=`, that also leaves a null alone. */
final class TypedUnion implements Rewrite
{
    public function shape(): string
    {
        return 'statement such as $this->a += $b';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $added = match (true) {
            $node instanceof Expr\AssignOp\Plus => $node->expr,
            $node instanceof Expr\Assign && $node->expr instanceof Expr\BinaryOp\Plus
                && Expressions::same($node->expr->left, $node->var) => $node->expr->right,
            default => null,
        };
        return $added === null || $added instanceof Node\Scalar
            ? null
            : Candidate::at($node, $node->var, static fn (): Patch => self::write($node, $added, $task));
    }

    private static function write(Expr\Assign|Expr\AssignOp $union, Expr $added, Task $task): Patch
    {
        $place = $union->var;
        Local::needPlace($place);
        $exists = $task->builtIn('array_key_exists', $place);
        $assign = static fn (string $key, string $value): array
            => ["if (!$exists($key, {$task->text($place)})) {", "\t{$task->text($place)}[$key] = $value;", '}'];
        [$part] = $parts = Part::of($added);
        $task->settle('no-value-is-null');
        $isOne = count($parts) === 1 && !$part->isReference;
        if ($isOne && $part->key && self::isAtom($part->key) && self::isAtom($part->value)) {
            $lines = $assign($task->text($part->key), $task->text($part->value));
            return Local::update($task, $union, [], static fn (): array => $lines);
        }
        [$key, $value] = [$task->newVariable('key', $place), $task->newVariable('value', $place)];
        $body = preg_replace('/^/', "\t", $assign($key, $value));
        $lines = static fn (\Closure $code): array => ["foreach ({$code($added)} as $key => $value) {", ...$body, '}'];
        return Local::update($task, $union, [$added], $lines);
    }

    /** Whether it can be evaluated twice, or not at all. */
    private static function isAtom(Expr $operand): bool
    {
        return Expressions::name($operand) !== null || $operand instanceof Expr\ConstFetch
            || ($operand instanceof Node\Scalar && !Expressions::isInterpolation($operand));
    }
}
