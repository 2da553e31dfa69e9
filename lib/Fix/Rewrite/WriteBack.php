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

/** `$v = $this->a; $v[] = 1; $this->a = $v;` becomes `$this->a[] = 1;`. */
final class WriteBack implements Rewrite
{
    public function shape(): string
    {
        return 'block that takes a value out, changes it and stores it back';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $take = $node instanceof Stmt\Expression ? $node->expr : null;
        if (!$take instanceof Expr\Assign || Expressions::name($take->var) === null) {
            return null;
        }
        $place = $take->expr instanceof Expr\BinaryOp\Coalesce ? $take->expr->left : $take->expr;
        $block = Expressions::isPlace($place) ? Tree::siblings($node, $task->file) : [];
        $between = [];
        foreach (array_slice($block, (int) array_search($node, $block, true) + 1) as $statement) {
            $store = $statement instanceof Stmt\Expression ? $statement->expr : null;
            $stores = $store instanceof Expr\Assign && Expressions::same($store->expr, $take->var);
            if ($stores && Expressions::same($store->var, $place)) {
                return new Candidate(
                    $node,
                    $statement,
                    $take->var,
                    static fn (): Patch => self::write($take, $between, $store, $task),
                );
            }
            $between[] = $statement;
        }
        return null;
    }

    /** @param list<Stmt> $between */
    private static function write(Expr\Assign $take, array $between, Expr\Assign $store, Task $task): Patch
    {
        [$place, $variable] = [$task->text($store->var), $task->text($take->var)];
        $name = (string) Expressions::name($take->var);
        $scope = $task->scope($take);
        $isOpen = $scope->isOpen() && $scope->function !== null;
        if ($isOpen || $scope->isShared($name) || Expressions::mentions($store->var, $name)) {
            throw new Declined("$variable may be reached in other ways");
        }
        if (array_filter(Expressions::mentions($between, $name), Expressions::isWritten(...)) === []) {
            throw new Declined("nothing is seen to change $variable before it is stored");
        }
        self::checkBetween($between, $store->var, $name, $task);
        $direct = static fn (Expr $mention): Edit => $task->layout->swap($mention, $place);
        $edits = array_map($direct, Expressions::mentions($between, $name));
        if ($take->expr instanceof Expr\BinaryOp\Coalesce) {
            $default = Local::value($take->expr->right, $task->text($take->expr->right));
            $line = $task->allows(70400) ? "$place ??= $default;" : "$place = {$task->text($take->expr)};";
            $edits[] = $task->layout->replace(Task::statementOf($take), [$line]);
        } else {
            $edits[] = $task->layout->remove(Task::statementOf($take));
        }
        $edits[] = $store->expr instanceof Expr\Variable && $task->isReadAfter($store->expr)
            ? $task->layout->replace(Task::statementOf($store), ["$variable = $place;"])
            : $task->layout->remove(Task::statementOf($store));
        return $task->patch($edits);
    }

    /** @param list<Stmt> $between */
    private static function checkBetween(array $between, Expr $place, string $name, Task $task): void
    {
        $inPlace = array_diff(array_map(Expressions::name(...), Tree::find($place, Expr\Variable::class)), ['this']);
        foreach (Tree::all($between) as $node) {
            $isOwn = Tree::functionOf($node) === Tree::functionOf($place);
            $problem = match (true) {
                Expressions::same($node, $place) => 'uses the old value',
                Tree::leaves($node, $place) => 'can leave before the change is stored',
                !$node instanceof Expr\Variable => null,
                in_array($node->name, $inPlace, true) && Expressions::isWritten($node)
                    && !self::isOtherProperty($node, $place) => 'changes where it is stored',
                $node->name === $name
                    && (!$isOwn || Expressions::isInString($node) || Tree::parent($node) instanceof Stmt\Unset_
                    || str_ends_with((string) Tree::parent($node)?->getType(), 'ClosureUse'))
                    => "needs \$$name to be a variable",
                default => null,
            };
            if ($problem !== null) {
                throw new Declined("line {$node->getStartLine()} $problem");
            }
        }
    }

    private static function isOtherProperty(Expr\Variable $object, Expr $place): bool
    {
        $property = Tree::parent($object);
        $isIt = static fn (Node $step): bool => Expressions::same($step, $property);
        return $property instanceof Expr\PropertyFetch && $property->name instanceof Node\Identifier
            && array_filter(Tree::all($place), $isIt) === [];
    }
}
