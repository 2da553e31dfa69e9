<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Edit;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use Cowtrace\Fix\Trial\SideBySide;
use PhpParser\Node\Expr;

/** Writes a local rewrite twice: as the patch, and as code that runs it side by side with the old. */
final class Local
{
    /**
     * Replaces the statement that assigns to a place by one that changes it where it is.
     *
     * @param list<Expr> $operands the parts of the old statement that the new one evaluates too
     * @param \Closure(\Closure(Expr): string): list<string> $write makes the lines, given how to spell an operand
     */
    public static function update(Task $task, Expr\Assign|Expr\AssignOp $old, array $operands, \Closure $write): Patch
    {
        $statement = Task::statementOf($old);
        $task->settle('result-is-unused');
        // In a trial the old statement evaluates each operand, and keeps it for the new one.
        $kept = static fn (Expr $operand): string => in_array($operand, $operands, true)
            ? '$cowtraceOperand' . $operand->getStartFilePos()
            : $task->text($operand);
        $keep = static fn (Expr $one): Edit => $task->layout->swap($one, "({$kept($one)} = ({$task->text($one)}))");
        $value = $task->file->edited($old->expr, array_map($keep, $operands));
        $place = $task->text($old->var);
        $both = [
            '$cowtraceOld = ' . ($old instanceof Expr\AssignOp ? "$place + " : '') . "($value);",
            ...$write($kept),
            SideBySide::call('$cowtraceOld', $place) . ';',
            'unset($cowtraceOld);',
        ];
        return $task->patch(
            [$task->layout->replace($statement, $write($task->text(...)))],
            [$task->layout->replace($statement, $both)],
        );
    }

    /** Replaces an expression that only reads by another. */
    public static function expression(Task $task, Expr $old, string $new): Patch
    {
        if (Expressions::isWritten($old) || Expressions::isInString($old)) {
            throw new Declined('the result is written to, or is inside a string');
        }
        // Under ?? a missing element is null, and no error.
        $user = Tree::parent($old);
        $quiet = $user instanceof Expr\BinaryOp\Coalesce && $user->left === $old ? ' ?? null' : '';
        $both = SideBySide::call("({$task->text($old)})$quiet", "($new)$quiet");
        $comparable = !$user instanceof Expr\Isset_ && !$user instanceof Expr\Empty_;
        return $task->patch([$task->layout->swap($old, $new)], $comparable ? [$task->layout->swap($old, $both)] : []);
    }

    public static function needPlace(Expr $place): void
    {
        if (!Expressions::isPlace($place)) {
            throw new Declined('the array is not in a plain variable, property or element');
        }
    }

    /** An operand for the right side of an assignment. */
    public static function value(Expr $operand, string $code): string
    {
        $loose = [Expr\BinaryOp\LogicalAnd::class, Expr\BinaryOp\LogicalOr::class, Expr\BinaryOp\LogicalXor::class];
        return Tree::isAny($operand, $loose) ? "($code)" : $code;
    }
}
