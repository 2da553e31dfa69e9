<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\SourceFile;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** A call of a function whose parameter is to become a reference. */
final class Call
{
    public function __construct(
        public readonly SourceFile $file,
        public readonly Expr\CallLike $node,
        public readonly Callee $callee,
    ) {
    }

    /** What it passes for that parameter. */
    public function argument(): Expr
    {
        $name = Expressions::name($this->callee->parameter()->var);
        foreach (array_values($this->node->getRawArgs()) as $position => $argument) {
            if (!$argument instanceof Node\Arg || $argument->unpack || $this->node instanceof Expr\NullsafeMethodCall) {
                break;
            }
            if ($argument->name === null ? $position === $this->callee->position : $argument->name->name === $name) {
                return $argument->value;
            }
        }
        throw $this->declined('is no plain call with that argument');
    }

    public function passes(Node\Param $parameter): bool
    {
        return Expressions::same($this->argument(), $parameter->var);
    }

    /** A reference sees what the later arguments do to its place; a value did not. */
    public function needOwnPlace(Expr $argument): void
    {
        if (!Expressions::isPlace($argument)) {
            throw $this->declined('passes no variable');
        }
        foreach (Tree::find($this->node->getArgs(), $argument::class) as $part) {
            if ($part !== $argument && Expressions::same($part, $argument) && Expressions::isWritten($part)) {
                throw $this->declined('also changes its argument');
            }
        }
    }

    /** Whether the order in which its object and its arguments are evaluated is free. */
    public function hasPureOperands(): bool
    {
        $operands = array_filter([get_object_vars($this->node)['var'] ?? null, ...$this->node->getArgs()]);
        return $operands === array_filter($operands, Expressions::isPure(...));
    }

    public function declined(string $problem): Declined
    {
        return new Declined('the call at ' . basename($this->file->path) . ":{$this->node->getStartLine()} $problem");
    }
}
