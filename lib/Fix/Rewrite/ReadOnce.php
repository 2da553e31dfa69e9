<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Edit;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/** A call of array_keys() or array_values() whose result is read once: on the spot, or by the next statement. */
final class ReadOnce
{
    /**
     * @param Expr $result the call, or the variable where it is read
     * @param ?Stmt $assignment the statement that puts it in that variable
     */
    private function __construct(
        private readonly Task $task,
        public readonly Expr $array,
        public readonly bool $ofKeys,
        public readonly Expr $result,
        private readonly ?Stmt $assignment,
    ) {
    }

    public static function of(Node $call, Task $task): ?self
    {
        $arguments = Expressions::argumentsOf($call, 'array_keys', 'array_values');
        $function = Expressions::callee($call);
        if (!$call instanceof Expr || count($arguments) !== 1 || ($task->remedy->via ?? $function) !== $function) {
            return null;
        }
        $assignment = Tree::parent($call);
        $statement = $assignment instanceof Expr\Assign ? Tree::parent($assignment) : null;
        if (!$assignment instanceof Expr\Assign || !$statement instanceof Stmt\Expression) {
            return new self($task, $arguments[0], $function === 'array_keys', $call, null);
        }
        $block = Tree::siblings($statement, $task->file);
        $next = $block[(int) array_search($statement, $block, true) + 1] ?? null;
        $name = Expressions::name($assignment->var);
        $reads = $next && $name !== null ? Expressions::mentions($next, $name) : [];
        $moves = count($reads) === 1 && Expressions::isPlace($arguments[0])
            && Expressions::mentions($call, $name) === []
            && self::comesFirst($reads[0], $next) && !$task->isReadAfter($reads[0]);
        return $moves ? new self($task, $arguments[0], $function === 'array_keys', $reads[0], $statement) : null;
    }

    /** The call, loop or index that takes the result. */
    public function reader(): ?Node
    {
        $user = Tree::parent($this->result);
        return $user instanceof Node\Arg ? Tree::parent($user) : $user;
    }

    /** Puts other code in the place of the expression that reads the result. */
    public function replace(Expr $reader, string $code): Patch
    {
        return $this->assignment === null && Expressions::isPure($this->array)
            ? Local::expression($this->task, $reader, $code)
            : $this->patch($this->task->layout->swap($reader, $code));
    }

    public function patch(Edit ...$edits): Patch
    {
        $removal = $this->assignment === null ? [] : [$this->task->layout->remove($this->assignment)];
        return $this->task->patch([...$removal, ...array_values($edits)]);
    }

    /** Whether a statement reads a variable once, before it does anything that could change the array. */
    private static function comesFirst(Expr $read, Stmt $statement): bool
    {
        foreach (Tree::all($statement) as $node) {
            if (Tree::end($node) <= $read->getStartFilePos() && !Expressions::isPure($node)) {
                return false;
            }
        }
        return Tree::loopsAround($read) === Tree::loopsAround($statement)
            && Tree::functionOf($read) === Tree::functionOf($statement);
    }
}
