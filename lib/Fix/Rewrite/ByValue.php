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

/** Drops the & of `foreach ($a as &$v)`, or of `$v = &$a[$k]`, where nothing is written through it. */
final class ByValue implements Rewrite
{
    public function __construct(private readonly bool $ofLoop)
    {
    }

    public function shape(): string
    {
        return $this->ofLoop ? 'foreach by reference' : 'assignment such as $v = &$a[$k]';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        if ($this->ofLoop && $node instanceof Stmt\Foreach_ && $node->byRef) {
            $write = static fn (): Patch => self::write($node->valueVar, $node->valueVar, $task);
            return new Candidate($node, $node->valueVar, $node->expr, $write);
        }
        $isReference = !$this->ofLoop && $node instanceof Expr\AssignRef;
        if ($isReference && $node->expr instanceof Expr\ArrayDimFetch && $node->expr->dim) {
            return Candidate::at($node, null, static fn (): Patch => self::write($node->var, $node->expr, $task));
        }
        return null;
    }

    /** @param Expr $referenced what the & stands before */
    private static function write(Expr $variable, Expr $referenced, Task $task): Patch
    {
        $name = Expressions::name($variable) ?? throw new Declined('the reference is not kept in a plain variable');
        foreach ($task->scope($variable)->mentions($name) as $mention) {
            $user = Tree::parent($mention);
            $later = $mention->getStartFilePos() > $variable->getStartFilePos() || Tree::loopsAround($mention) !== [];
            // With another reference left in it, an assignment by value would write through that one.
            $matters = Expressions::isBound($mention) || ($later && Expressions::isWritten($mention));
            if ($mention !== $variable && $matters && !$user instanceof Stmt\Unset_) {
                throw new Declined("line {$mention->getStartLine()} writes to \$$name or binds it too");
            }
        }
        return $task->patch([$task->layout->dropReference($referenced)]);
    }
}
