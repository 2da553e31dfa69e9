<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Condition;
use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** `$a = array_slice($a, 0, -1)` becomes `array_pop($a)`, and a longer cut a loop of them. */
final class Pop implements Rewrite
{
    public function shape(): string
    {
        return 'assignment such as $a = array_slice($a, 0, -1)';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $arguments = $node instanceof Expr\Assign ? Expressions::argumentsOf($node->expr, 'array_slice') : [];
        return count($arguments) > 2 && Expressions::same($arguments[0], $node->var)
            && Expressions::integer($arguments[1]) === 0
            ? Candidate::at($node, $node->var, static fn (): Patch => self::write($node, $arguments, $task))
            : null;
    }

    /** @param list<Expr> $arguments */
    private static function write(Expr\Assign $assignment, array $arguments, Task $task): Patch
    {
        [$place, , $length] = $arguments;
        Local::needPlace($place);
        if (isset($arguments[3]) && !$arguments[3] instanceof Expr\ConstFetch) {
            throw new Declined('whether the keys are kept is only known at run time');
        }
        $pop = $task->builtIn('array_pop', $place) . "({$task->text($place)});";
        $count = $task->builtIn('count', $place) . "({$task->text($place)})";
        $number = Expressions::integer($length);
        $lessOne = $length instanceof Expr\BinaryOp\Minus && Expressions::integer($length->right) === 1
            && Expressions::same(Expressions::argumentsOf($length->left, 'count', 'sizeof')[0] ?? null, $place);
        if ($number === -1 || $number === -2 || $lessOne) {
            return Local::update($task, $assignment, [], static fn (): array => $number === -2 ? [$pop, $pop] : [$pop]);
        }
        if ($number === null) {
            $task->assume($length instanceof Expr\UnaryMinus ? Condition::CutIsPositive : Condition::LengthIsNatural);
        }
        $operand = $length instanceof Expr\UnaryMinus ? $length->expr : $length;
        $excess = $task->newVariable('excess', $place);
        $lines = static function (\Closure $code) use ($operand, $length, $count, $excess, $pop): array {
            $amount = Expressions::isPlace($operand) || $operand instanceof Node\Scalar
                ? $code($operand)
                : "({$code($operand)})";
            $start = $operand === $length ? "$count - $amount" : $amount;
            return ["for ($excess = $start; $excess > 0; $excess--) {", "\t$pop", '}'];
        };
        return Local::update($task, $assignment, [$operand], $lines);
    }
}
