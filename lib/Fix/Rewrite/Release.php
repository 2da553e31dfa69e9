<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/** Puts `unset($holder)` before the statement that writes, or before the call that leads to it. */
final class Release implements Rewrite
{
    private const STATEMENTS = [
        Stmt\Expression::class, Stmt\Return_::class, Stmt\Unset_::class, Stmt\Echo_::class, Stmt\Foreach_::class,
        Stmt\If_::class,
    ];

    public function shape(): string
    {
        return 'statement before which the holder can be let go of';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        if (!Tree::isAny($node, self::STATEMENTS)) {
            return null;
        }
        $head = match (true) {
            $node instanceof Stmt\Foreach_ => $node->expr,
            $node instanceof Stmt\If_ => $node->cond,
            default => $node,
        };
        $copied = $task->remedy->operand('variable');
        $statement = $task->remedy->operand('statement');
        $inCaller = $statement->line !== null
            && [$statement->file, $statement->line] !== [$task->remedy->file, $task->remedy->line];
        $causes = static fn (Expr $part): bool => Tree::functionOf($part) === Tree::functionOf($node) && ($inCaller
            ? $part instanceof Expr\CallLike
            : Expressions::isPlace($part) && self::isChanged($part) && $copied->fits($task->text($part)));
        return $node instanceof Stmt && array_filter(Tree::find($head, Expr::class), $causes) !== []
            ? new Candidate($node, $head, null, static fn (): Patch => self::write($node, $task))
            : null;
    }

    /** Assigning a whole new value copies nothing. */
    private static function isChanged(Expr $place): bool
    {
        $user = Tree::parent($place);
        return Expressions::isWritten($place) && !($user instanceof Expr\Assign && $place instanceof Expr\Variable);
    }

    private static function write(Stmt $statement, Task $task): Patch
    {
        $variables = [];
        foreach ([$task->remedy->operand('holder'), ...$task->remedy->several('others')] as $holder) {
            $name = $holder->variable() ?? throw new Declined('the holder is not a plain variable');
            if (Expressions::mentions($statement, $name) !== [] || $task->scope($statement)->mentions($name) === []) {
                throw new Declined("the statement uses \$$name, or is not where that is a variable");
            }
            $variables[] = "\$$name";
        }
        return $task->patch($task->layout->insertBefore($statement, 'unset(' . implode(', ', $variables) . ');'));
    }
}
