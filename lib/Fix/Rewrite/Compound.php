<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Edit;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use Cowtrace\Fix\Trial\SideBySide;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** `$s = $s . $t` and `$s = "$s$t"` become `$s .= $t`, and `$a = $a + $b` becomes `$a += $b`. */
final class Compound implements Rewrite
{
    /** @param class-string<Expr\BinaryOp> $operation */
    private function __construct(private readonly string $operation, private readonly string $sign)
    {
    }

    public static function concatenation(): self
    {
        return new self(Expr\BinaryOp\Concat::class, '.');
    }

    public static function union(): self
    {
        return new self(Expr\BinaryOp\Plus::class, '+');
    }

    public function shape(): string
    {
        return "assignment such as \$a = \$a $this->sign \$b";
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        if (!$node instanceof Expr\Assign) {
            return null;
        }
        for ($first = $node->expr; $first instanceof $this->operation;) {
            $first = $first->left;
        }
        $own = $this->sign === '.' && Expressions::isInterpolation($first)
            ? get_object_vars($first)['parts'][0]
            : $first;
        return $own !== $node->expr && Expressions::same($own, $node->var)
            ? Candidate::at($node, $node->var, fn (): Patch => $this->write($node, $first, $own, $task))
            : null;
    }

    /** @param Expr $first the first operand: the place itself, or a string that starts with it, which is $own */
    private function write(Expr\Assign $assignment, Expr $first, Expr $own, Task $task): Patch
    {
        Local::needPlace($assignment->var);
        $equals = $task->file->tokenFrom(Tree::end($assignment->var));
        if ($equals->text !== '=' || $task->file->tokenFrom($equals->pos + 1)->pos !== $first->getStartFilePos()) {
            throw new Declined('the value is in brackets');
        }
        $cut = $first === $own ? $this->cutOperand($first, $task) : $this->cutFromString($first, $own, $task);
        $front = new Edit(0, $first->getStartFilePos(), '');
        $rest = Edit::apply($task->file->between(0, Tree::end($assignment)), [$front, $cut]);
        $place = $task->text($assignment->var);
        $both = SideBySide::call("$place $this->sign (\$cowtraceRest = ($rest))", "$place $this->sign= \$cowtraceRest");
        return $task->patch([Edit::insert($equals->pos, $this->sign), $cut], [$task->layout->swap($assignment, $both)]);
    }

    private function cutOperand(Expr $first, Task $task): Edit
    {
        $after = $task->file->tokenFrom(Tree::end($first))->pos + 1;
        return new Edit($first->getStartFilePos(), $after + strspn($task->file->text, " \t\r\n", $after), '');
    }

    private function cutFromString(Expr $string, Expr $own, Task $task): Edit
    {
        $start = $string->getStartFilePos() + 1;
        $opening = $task->file->between($start - 1, $own->getStartFilePos());
        $end = Tree::end($own) + (int) ($opening === '"{');
        if (!in_array($opening, ['"', '"{'], true) || ($opening === '"{' && $task->file->text[$end - 1] !== '}')) {
            throw new Declined('the string is not in plain double quotes');
        }
        if ($end + 1 < Tree::end($string)) {
            return new Edit($start, $end, '');
        }
        return Tree::parent($string) instanceof $this->operation
            ? $this->cutOperand($string, $task)
            : throw new Declined('nothing is added to the string');
    }
}
