<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Syntax\Expressions;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** An assignment that adds to an array by building it anew: `$a = array_merge($a, ...)` or `$a = [...$a, ...]`. */
final class Merge
{
    /** @param list<Part> $parts what comes after the array itself */
    private function __construct(public readonly Expr\Assign $assignment, public readonly array $parts)
    {
    }

    public static function of(Node $node, string ...$functions): ?self
    {
        if (!$node instanceof Expr\Assign) {
            return null;
        }
        $value = $node->expr;
        if ($value instanceof Expr\Array_) {
            $parts = Part::ofLiteral($value);
        } elseif (count($arguments = Expressions::argumentsOf($value, ...$functions)) > 1) {
            $own = new Part(array_shift($arguments), isArray: true);
            $parts = array_merge([$own], ...array_map(Part::of(...), $arguments));
        } else {
            return null;
        }
        $first = array_shift($parts);
        return $first?->isArray && $parts && Expressions::same($first->value, $node->var)
            ? new self($node, $parts)
            : null;
    }

    /** `$a = $b + $a`, in which the keys of `$b` win. */
    public static function ofUnion(Node $node): ?self
    {
        return $node instanceof Expr\Assign && $node->expr instanceof Expr\BinaryOp\Plus
            && Expressions::same($node->expr->right, $node->var)
            ? new self($node, Part::of($node->expr->left))
            : null;
    }

    /** The one expression that all its parts come from, if there is one. */
    public function added(): ?Expr
    {
        $value = $this->assignment->expr;
        $arguments = Expressions::argumentsOf($value, 'array_merge', 'array_replace');
        return $value instanceof Expr\BinaryOp\Plus ? $value->left : (count($arguments) === 2 ? $arguments[1] : null);
    }

    /** Whether an integer key takes the place of the same key. A merge gives it a new one. */
    public function keepsKeys(): bool
    {
        $value = $this->assignment->expr;
        return $value instanceof Expr\BinaryOp\Plus || Expressions::callee($value) === 'array_replace';
    }

    /** @return list<Expr> */
    public function operands(): array
    {
        Local::needPlace($this->assignment->var);
        if (array_filter(array_column($this->parts, 'isReference'))) {
            throw new Declined('an element is added by reference');
        }
        return Part::operands($this->parts);
    }
}
