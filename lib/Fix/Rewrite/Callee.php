<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\SourceFile;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/** A function or method, one of whose parameters is to become a reference. */
final class Callee
{
    private function __construct(
        public readonly SourceFile $file,
        public readonly Stmt\Function_|Stmt\ClassMethod $function,
        public readonly int $position,
    ) {
    }

    public static function of(SourceFile $file, Node $function, int $position): self
    {
        if (!$function instanceof Stmt\Function_ && !$function instanceof Stmt\ClassMethod) {
            throw new Declined("a closure's callers cannot be found");
        }
        if (!isset($function->params[$position]) || str_starts_with($function->name->name, '__')) {
            throw new Declined("$function->name() cannot take that parameter by reference");
        }
        return new self($file, $function, $position);
    }

    /** A declaration's name as a report gives it, in lower case; null for any other node. */
    public static function fullName(?Node $node): ?string
    {
        return match (true) {
            $node instanceof Stmt\Function_ => strtolower((string) $node->namespacedName),
            $node instanceof Stmt\ClassMethod
                => strtolower((Tree::classOf($node)->namespacedName ?? '') . "::$node->name"),
            default => null,
        };
    }

    public function name(): string
    {
        return $this->function->name->name;
    }

    public function parameter(): Node\Param
    {
        return $this->function->params[$this->position];
    }

    /** Whether only its own class can call it. A trait's private method is also that of its users. */
    public function isPrivate(): bool
    {
        return $this->function instanceof Stmt\ClassMethod && $this->function->isPrivate()
            && !Tree::classOf($this->function) instanceof Stmt\Trait_;
    }

    public function mayHaveOverrides(): bool
    {
        return $this->function instanceof Stmt\ClassMethod && !$this->isPrivate();
    }

    /** Whether it is private to a class that uses no trait, and calls nothing by a computed name or as a callable. */
    public function hasKnownCallers(): bool
    {
        foreach (Tree::all(Tree::classOf($this->function) ?? []) as $node) {
            $computed = $node instanceof Expr\CallLike && (get_object_vars($node)['name'] ?? null) instanceof Expr;
            $pair = $node instanceof Expr\Array_ && count($node->items) === 2
                && !Tree::isAny($node->items[1]?->value, [Node\Scalar\String_::class, Expr\Array_::class])
                && preg_match('/\$this\b(?!->)|self|static|__CLASS__/i', $this->file->textOf($node));
            $reflects = preg_match('/^(call_user_func|forward_static_call)/', (string) Expressions::callee($node));
            $imports = Tree::isAny($node, [Stmt\TraitUse::class, Expr\Include_::class, Expr\Eval_::class]);
            if ($computed || $pair || $reflects || $imports) {
                return false;
            }
        }
        return $this->isPrivate();
    }

    /** Whether a node is a call that may reach it. Any object may be of its class. */
    public function mayBeCalledBy(Node $node): bool
    {
        if ($this->function instanceof Stmt\ClassMethod) {
            $calls = $node instanceof Expr\MethodCall || $node instanceof Expr\NullsafeMethodCall
                || $node instanceof Expr\StaticCall;
            return $calls && $node->name instanceof Node\Identifier && !strcasecmp($node->name->name, $this->name());
        }
        $name = $node instanceof Expr\FuncCall ? $node->name : null;
        $meanings = $name instanceof Node\Name
            ? [Expressions::resolved($name), strtolower((string) $name->getAttribute('namespacedName'))]
            : [];
        return in_array(self::fullName($this->function), $meanings, true);
    }

    /** Whether a node may be its name as a callable, or a trait's alias for it. */
    public function mayBeNamedBy(Node $node): bool
    {
        $text = match (true) {
            $node instanceof Node\Scalar\String_ => $node->value,
            $node instanceof Stmt\TraitUseAdaptation => $node->method->name,
            default => '',
        };
        return $text !== '' && preg_match('/(^|::|\\\\|@)' . preg_quote($this->name(), '/') . '$/iD', $text) === 1;
    }
}
