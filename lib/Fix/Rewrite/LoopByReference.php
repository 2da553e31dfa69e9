<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Edit;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/** A `foreach ($a as $k => $v)` that writes to `$a[$k]` goes by reference, and writes to `$v`. */
final class LoopByReference implements Rewrite
{
    /** @param bool $writesBack whether the loop changes `$v`, and then stores it with `$a[$k] = $v` */
    public function __construct(private readonly bool $writesBack)
    {
    }

    public function shape(): string
    {
        return 'foreach ($a as $k => $v) that writes to $a[$k]';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        if (!$node instanceof Stmt\Foreach_ || $node->byRef || $node->keyVar === null) {
            return null;
        }
        $isOwn = static fn (Expr\ArrayDimFetch $element): bool
            => Expressions::same($element->dim, $node->keyVar) && Expressions::same($element->var, $node->expr);
        $elements = array_values(array_filter(Tree::find($node->stmts, Expr\ArrayDimFetch::class), $isOwn));
        return array_filter($elements, Expressions::isWritten(...)) === [] ? null : Candidate::at(
            $node,
            $this->writesBack ? $node->valueVar : $node->expr,
            fn (): Patch => $this->write($node, $node->keyVar, $elements, $task),
        );
    }

    /** @param list<Expr\ArrayDimFetch> $elements each `$a[$k]` in the body */
    private function write(Stmt\Foreach_ $loop, Expr $key, array $elements, Task $task): Patch
    {
        Local::needPlace($loop->expr);
        $value = $loop->valueVar;
        if (!$value instanceof Expr\Variable || !$key instanceof Expr\Variable) {
            throw new Declined("the loop's variables are not plain ones");
        }
        self::checkBody($loop, $key, $elements);
        $mentions = Expressions::mentions($loop->stmts, Expressions::name($value));
        if ($task->isReadAfter(array_slice([$value, ...$mentions], -1)[0])) {
            throw new Declined("{$task->text($value)} may be read after the loop");
        }
        $edits = $this->writesBack
            ? self::dropStore($loop, $elements, $task)
            : self::writeThrough($loop, $elements, $mentions, $task);
        $keyMentions = Expressions::mentions($loop->stmts, Expressions::name($key));
        $unused = count($keyMentions) === count($elements) && !$task->isReadAfter(array_slice($keyMentions, -1)[0]);
        $start = $value->getStartFilePos();
        return $task->patch([
            new Edit($unused ? $key->getStartFilePos() : $start, $start, '&'),
            ...$edits,
            ...$task->layout->insertAfter($loop, "unset({$task->text($value)});"),
        ]);
    }

    /**
     * A loop by reference sees what is added to its array or taken out, and leaves a reference in each copy of it.
     *
     * @param list<Expr\ArrayDimFetch> $elements
     */
    private static function checkBody(Stmt\Foreach_ $loop, Expr $key, array $elements): void
    {
        $own = array_column($elements, 'var');
        $fixed = array_map(Expressions::name(...), Tree::find([$key, $loop->expr], Expr\Variable::class));
        foreach (Tree::find($loop->stmts, Expr::class) as $part) {
            $isArray = Expressions::same($part, $loop->expr);
            $counted = $isArray && Expressions::callee(Tree::ancestors($part)[1] ?? null) === 'count';
            $inOwn = array_filter($own, static fn (Expr $array): bool => Tree::contains($array, $part)) !== [];
            $moves = $part instanceof Expr\Variable && $part->name !== 'this' && in_array($part->name, $fixed, true)
                && Expressions::isWritten($part);
            if (!$inOwn && !$counted && ($isArray || $moves)) {
                throw new Declined("line {$part->getStartLine()} uses the array or the key in another way");
            }
        }
        foreach ($elements as $element) {
            $apart = Tree::functionOf($element) !== Tree::functionOf($loop) || Expressions::isInString($element);
            if ($apart || Tree::parent($element) instanceof Stmt\Unset_ || Expressions::isBound($element)) {
                throw new Declined("line {$element->getStartLine()} does more than change the element");
            }
        }
    }

    /**
     * @param list<Expr\ArrayDimFetch> $elements
     * @return list<Edit>
     */
    private static function dropStore(Stmt\Foreach_ $loop, array $elements, Task $task): array
    {
        $store = Tree::parent($elements[0]);
        $storesValue = $store instanceof Expr\Assign && Expressions::same($store->expr, $loop->valueVar);
        if (count($elements) > 1 || !$storesValue) {
            throw new Declined('the element is not only stored back, once');
        }
        $statement = Task::statementOf($store);
        $block = Tree::siblings($statement, $task->file);
        $before = array_slice($block, 0, (int) array_search($statement, $block, true));
        $name = Expressions::name($loop->valueVar);
        $changes = array_filter(Expressions::mentions($loop->stmts, $name), Expressions::isWritten(...));
        $stored = Expressions::mentions($before, $name);
        foreach ($changes as $change) {
            $skips = static fn (Node $node): bool
                => $node->getStartFilePos() > $change->getStartFilePos() && Tree::leaves($node, $store);
            if (!in_array($change, $stored, true) || array_filter(Tree::all($before), $skips) !== []) {
                throw new Declined("line {$change->getStartLine()} makes a change that may not be stored");
            }
        }
        return [$task->layout->remove($statement)];
    }

    /**
     * @param list<Expr\ArrayDimFetch> $elements
     * @param list<Expr\Variable> $mentions of the loop's value
     * @return list<Edit>
     */
    private static function writeThrough(Stmt\Foreach_ $loop, array $elements, array $mentions, Task $task): array
    {
        if (array_filter($mentions, Expressions::isWritten(...)) !== []) {
            throw new Declined("the loop writes to {$task->text($loop->valueVar)} too");
        }
        foreach (array_filter($elements, Expressions::isWritten(...)) as $element) {
            $user = Tree::parent($element);
            $written = Tree::end($user instanceof Expr\Assign || $user instanceof Expr\AssignOp ? $user : $element);
            foreach ($mentions as $mention) {
                if ($mention->getStartFilePos() >= $written || Tree::loopsAround($element)[0] !== $loop) {
                    throw new Declined("line {$mention->getStartLine()} may read the element as it was");
                }
            }
        }
        return array_map(
            static fn (Expr $one): Edit => $task->layout->swap($one, $task->text($loop->valueVar)),
            $elements,
        );
    }
}
