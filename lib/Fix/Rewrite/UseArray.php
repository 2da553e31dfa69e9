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

/** Loops over, counts or searches an array itself, in place of its array_keys() or array_values(). */
final class UseArray implements Rewrite
{
    public function shape(): string
    {
        return 'array_keys() or array_values() that is only looped over, counted or searched';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $list = ReadOnce::of($node, $task);
        $reader = $list === null ? null : $list->reader();
        $write = match (true) {
            $list === null => null,
            $reader instanceof Stmt\Foreach_ => static fn (): Patch => self::loop($list, $reader, $task),
            !$reader instanceof Expr\FuncCall => null,
            count(Expressions::argumentsOf($reader, 'count', 'sizeof')) === 1,
            !$list->ofKeys
                && Expressions::argumentsOf($reader, 'implode', 'join', 'array_sum', 'max', 'min') === [$list->result],
            !$list->ofKeys
                && (Expressions::argumentsOf($reader, 'in_array', 'implode', 'join')[1] ?? null) === $list->result
                => static fn (): Patch => self::itself($list, $reader, $task),
            (Expressions::argumentsOf($reader, 'in_array')[1] ?? null) === $list->result
                => static fn (): Patch => self::search($list, $reader, $task),
            default => null,
        };
        return $list && $write ? Candidate::at($node, $list->array, $write) : null;
    }

    private static function loop(ReadOnce $list, Stmt\Foreach_ $loop, Task $task): Patch
    {
        if ($loop->keyVar !== null || $loop->byRef || ($list->ofKeys && Expressions::name($loop->valueVar) === null)) {
            throw new Declined('the loop takes positions, references or a pattern');
        }
        $edits = [$task->layout->swap($list->result, $task->text($list->array))];
        if ($list->ofKeys) {
            $edits[] = Edit::insert(Tree::end($loop->valueVar), ' => ' . $task->newVariable('unused', $list->array));
        }
        return $list->patch(...$edits);
    }

    private static function itself(ReadOnce $list, Expr\FuncCall $call, Task $task): Patch
    {
        $edit = $task->layout->swap($list->result, $task->text($list->array));
        return self::hasPureArguments($call, $list)
            ? $list->replace($call, $task->file->edited($call, [$edit]))
            : $list->patch($edit);
    }

    private static function search(ReadOnce $list, Expr\FuncCall $call, Task $task): Patch
    {
        [$wanted] = Expressions::argumentsOf($call, 'in_array');
        if (!self::hasPureArguments($call, $list)) {
            throw new Declined('the other arguments of in_array() do more than read');
        }
        $task->assume(Condition::ComparesAsKey);
        $exists = $task->builtIn('array_key_exists', $call);
        return $list->replace($call, "$exists({$task->text($wanted)}, {$task->text($list->array)})");
    }

    private static function hasPureArguments(Expr\FuncCall $call, ReadOnce $list): bool
    {
        $acts = static fn (Expr $argument): bool => $argument !== $list->result && !Expressions::isPure($argument);
        return array_filter(Expressions::positional($call) ?? [], $acts) === [];
    }
}
