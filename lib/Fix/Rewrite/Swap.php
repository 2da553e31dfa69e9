<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use Cowtrace\Fix\Trial\SideBySide;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** `[$a, $b] = [$b, $a]` becomes three assignments. */
final class Swap implements Rewrite
{
    public function shape(): string
    {
        return 'assignment such as [$a, $b] = [$b, $a]';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        if (!$node instanceof Expr\Assign || !$node->expr instanceof Expr\Array_) {
            return null;
        }
        [$list, $values] = [$node->var, $node->expr];
        if (!$list instanceof Expr\List_ && !$list instanceof Expr\Array_) {
            return null;
        }
        $write = static fn (): Patch => self::write($node, self::plain($list), self::plain($values), $task);
        return Candidate::at($node, null, $write);
    }

    /**
     * @param list<Expr> $places
     * @param list<Expr> $values
     */
    private static function write(Expr\Assign $assignment, array $places, array $values, Task $task): Patch
    {
        $statement = Task::statementOf($assignment);
        $fit = count($places) > 1 && count($places) === count($values)
            && $places === array_filter($places, Expressions::isPlace(...));
        if (!$fit || !Expressions::isPure($assignment->expr)) {
            throw new Declined('the two sides are not plain places and as many plain values');
        }
        $task->settle('result-is-unused');
        $holds = $stores = $stored = [];
        foreach ($places as $index => $place) {
            $value = Local::value($values[$index], $task->text($values[$index]));
            if (self::mayChange(array_slice($places, 0, $index), $values[$index], $task)) {
                $kept = $task->newVariable('held' . ($holds === [] ? '' : count($holds) + 1), $places[0]);
                [$holds[], $value] = ["$kept = $value;", $kept];
            }
            $stores[] = "{$task->text($place)} = $value;";
            $stored[] = $value;
        }
        // Both ways store in the same order, so what can differ is the values.
        $now = '[' . implode(', ', $stored) . ']';
        $check = SideBySide::call($task->text($assignment->expr), $now) . ';';
        return $task->patch(
            [$task->layout->replace($statement, [...$holds, ...$stores])],
            [$task->layout->replace($statement, [...$holds, $check, ...$stores])],
        );
    }

    /** @param list<Expr> $places which are assigned before the value would be read */
    private static function mayChange(array $places, Expr $value, Task $task): bool
    {
        $scope = $task->scope($value);
        foreach (array_map(Expressions::name(...), $places) as $name) {
            $isPrivate = $name !== null && $scope->function !== null && !$scope->isOpen() && !$scope->isShared($name);
            if (!$isPrivate || Expressions::mentions($value, $name) !== []) {
                return true;
            }
        }
        return false;
    }

    /** @return list<Expr> none if an item has a key, a reference or a gap */
    private static function plain(Expr\List_|Expr\Array_ $list): array
    {
        $values = [];
        foreach ($list->items as $item) {
            if ($item === null || $item->key !== null || $item->byRef || $item->unpack) {
                return [];
            }
            $values[] = $item->value;
        }
        return $values;
    }
}
