<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Syntax;

use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/** The variables of one function, or of a file's top-level code. An arrow function's count as those around it. */
final class Scope
{
    private const BY_NAME = ['compact', 'extract', 'get_defined_vars', 'func_get_args', 'func_get_arg'];
    private const SUPERGLOBAL = '/^(GLOBALS|_[A-Z]+)$/D';

    public readonly ?Node\FunctionLike $function;
    /** @var list<Node> */
    public readonly array $nodes;

    public function __construct(private readonly SourceFile $file, Node $inside)
    {
        $this->function = self::owner($inside);
        $nodes = $this->function === null ? $file->nodes : Tree::all($this->function);
        $this->nodes = array_values(array_filter($nodes, fn (Node $node): bool => self::owner($node) === $this->function
            || str_ends_with((string) Tree::parent($node)?->getType(), 'ClosureUse')));
    }

    /** @return list<Expr\Variable> */
    public function mentions(string $name): array
    {
        $variables = array_filter($this->nodes, static fn (Node $node): bool => $node instanceof Expr\Variable);
        return array_values(array_filter($variables, static fn (Expr\Variable $one): bool => $one->name === $name));
    }

    public function calls(string ...$functions): bool
    {
        return array_intersect(array_map(Expressions::callee(...), $this->nodes), $functions) !== [];
    }

    /** Whether code can reach its variables without spelling them. */
    public function isOpen(): bool
    {
        $opens = static fn (Node $node): bool => ($node instanceof Expr\Variable && !is_string($node->name))
            || Tree::isAny($node, [Expr\Include_::class, Expr\Eval_::class, Stmt\Goto_::class]);
        return $this->calls(...self::BY_NAME) || array_filter($this->nodes, $opens) !== [];
    }

    /** Whether a variable may be another name for something else. */
    public function isShared(string $name): bool
    {
        return preg_match(self::SUPERGLOBAL, $name) || array_filter($this->mentions($name), Expressions::isBound(...));
    }

    /** Whether code of this scope may read the value that a variable has after this mention of it. */
    public function isReadAfter(Expr\Variable $here): bool
    {
        $name = Expressions::name($here);
        if ($name === null || $this->isOpen() || $this->isShared($name)) {
            return true;
        }
        $loops = Tree::loopsAround($here);
        foreach ($this->mentions($name) as $mention) {
            $defined = $this->definitionOf($mention, $name);
            if ($mention->getStartFilePos() > $here->getStartFilePos()) {
                $since = $here->getStartFilePos();
            } else {
                $common = array_filter($loops, static fn (Node $loop): bool => Tree::contains($loop, $mention));
                $since = $common === [] ? -2 : reset($common)->getStartFilePos();
            }
            if ($defined <= $since) {
                return true;
            }
        }
        return false;
    }

    /** Where the variable gets a whole new value on every path to a mention: an offset, or -1 if nowhere. */
    private function definitionOf(Expr\Variable $mention, string $name): int
    {
        $user = Tree::parent($mention);
        if ($user instanceof Stmt\Unset_ || ($user instanceof Expr\Assign && $user->var === $mention)) {
            return PHP_INT_MAX;
        }
        $inner = $mention;
        foreach (Tree::ancestors($mention) as $outer) {
            if ($outer instanceof Stmt\Foreach_ && $outer->expr !== $inner) {
                if (in_array($name, array_map(Expressions::name(...), [$outer->keyVar, $outer->valueVar]), true)) {
                    return $outer->valueVar->getStartFilePos();
                }
            }
            foreach (array_reverse($outer instanceof Stmt ? Tree::siblings($outer, $this->file) : []) as $earlier) {
                $assignment = $earlier instanceof Stmt\Expression ? $earlier->expr : null;
                $defines = $assignment instanceof Expr\Assign && Expressions::name($assignment->var) === $name;
                if ($defines && Tree::end($earlier) <= $outer->getStartFilePos()) {
                    return $earlier->getStartFilePos();
                }
            }
            $inner = $outer;
        }
        return -1;
    }

    /** The function whose variables a node has. */
    public static function owner(Node $node): ?Node\FunctionLike
    {
        $function = Tree::functionOf($node);
        return $function instanceof Expr\ArrowFunction ? self::owner($function) : $function;
    }
}
