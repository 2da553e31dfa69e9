<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Condition;
use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Edit;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/** `foreach ($a as &$v)` goes over the keys and uses `$a[$key]`, and so leaves no reference in each element. */
final class LoopByKey implements Rewrite
{
    private const MOST_MENTIONS = 6;

    public function shape(): string
    {
        return 'foreach by reference';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        if (!$node instanceof Stmt\Foreach_ || !$node->byRef) {
            return null;
        }
        $mentions = Expressions::mentions($node->stmts, Expressions::name($node->valueVar));
        return array_filter($mentions, Expressions::isWritten(...)) === []
            ? (new ByValue(ofLoop: true))->candidate($node, $task)
            : new Candidate($node, $node->valueVar, null, static fn (): Patch => self::write($node, $mentions, $task));
    }

    /** @param list<Expr\Variable> $mentions of the loop's value, in its body */
    private static function write(Stmt\Foreach_ $loop, array $mentions, Task $task): Patch
    {
        Local::needPlace($loop->expr);
        $block = Tree::siblings($loop, $task->file);
        $next = $block[(int) array_search($loop, $block, true) + 1] ?? null;
        $unsets = $next instanceof Stmt\Unset_ && count($next->vars) === 1
            && Expressions::same($next->vars[0], $loop->valueVar);
        $scope = $task->scope($loop);
        $all = $scope->mentions((string) Expressions::name($loop->valueVar));
        if ($scope->isOpen() || count($all) !== count($mentions) + 1 + (int) $unsets) {
            throw new Declined("{$task->text($loop->valueVar)} may be used outside the loop");
        }
        if (count($mentions) > self::MOST_MENTIONS) {
            throw new Declined("the loop names {$task->text($loop->valueVar)} too often to spell the element out");
        }
        self::checkBody($loop, $mentions);
        $task->assume(Condition::KeysStay);
        $array = $task->text($loop->expr);
        $key = $loop->keyVar === null
            ? $task->newVariable('key', $loop->expr, lasts: true)
            : $task->text($loop->keyVar);
        $head = $task->builtIn('array_keys', $loop) . "($array) as $key";
        return $task->patch([
            new Edit($loop->expr->getStartFilePos(), Tree::end($loop->valueVar), $head),
            ...array_map(static fn (Expr $mention): Edit => $task->layout->swap($mention, "{$array}[$key]"), $mentions),
            ...$unsets ? [$task->layout->remove($next)] : [],
        ]);
    }

    /** @param list<Expr\Variable> $mentions */
    private static function checkBody(Stmt\Foreach_ $loop, array $mentions): void
    {
        $address = Tree::find(array_filter([$loop->expr, $loop->keyVar]), Expr\Variable::class);
        $fixed = array_diff(array_map(Expressions::name(...), $address), ['this']);
        foreach (Tree::find($loop->stmts, Expr::class) as $part) {
            $user = Tree::parent($part);
            $needsVariable = in_array($part, $mentions, true) && (
                Tree::functionOf($part) !== Tree::functionOf($loop) || Expressions::isInString($part)
                || Expressions::isBound($part) || Tree::isAny($user, [Stmt\Unset_::class, Stmt\Catch_::class])
            );
            $moves = Expressions::same($part, $loop->expr) || in_array(Expressions::name($part), $fixed, true);
            if ($needsVariable || ($moves && Expressions::isWritten($part))) {
                throw new Declined("line {$part->getStartLine()} does more than change the element");
            }
        }
    }
}
