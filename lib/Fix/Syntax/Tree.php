<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Syntax;

use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;
use PhpParser\NodeFinder;

/** Moves about a syntax tree. */
final class Tree
{
    public const LOOPS = [Stmt\For_::class, Stmt\Foreach_::class, Stmt\While_::class, Stmt\Do_::class];

    private const EXITS = [
        Stmt\Return_::class, Stmt\Goto_::class, Expr\Yield_::class, Expr\YieldFrom::class, Expr\Exit_::class,
    ];

    /**
     * @param Node|array<Node> $nodes
     * @return list<Node> they and all inside them, outer before inner
     */
    public static function all(Node|array $nodes): array
    {
        return array_values((new NodeFinder())->find($nodes, static fn (): bool => true));
    }

    /**
     * @template T of Node
     * @param Node|array<Node> $nodes
     * @param class-string<T> $class
     * @return list<T>
     */
    public static function find(Node|array $nodes, string $class): array
    {
        return array_values(array_filter(self::all($nodes), static fn (Node $node): bool => $node instanceof $class));
    }

    /** @param list<class-string> $classes */
    public static function isAny(?Node $node, array $classes): bool
    {
        foreach ($classes as $class) {
            if ($node instanceof $class) {
                return true;
            }
        }
        return false;
    }

    public static function parent(Node $node): ?Node
    {
        return $node->getAttribute('parent');
    }

    /** @return list<Node> from the parent outwards, up to and with the function that the node is in */
    public static function ancestors(Node $node): array
    {
        $ancestors = [];
        while (($node = self::parent($node)) !== null) {
            $ancestors[] = $node;
            if ($node instanceof Node\FunctionLike) {
                break;
            }
        }
        return $ancestors;
    }

    public static function functionOf(Node $node): ?Node\FunctionLike
    {
        do {
            $node = self::parent($node);
        } while ($node !== null && !$node instanceof Node\FunctionLike);
        return $node;
    }

    public static function classOf(Node $node): ?Stmt\ClassLike
    {
        do {
            $node = self::parent($node);
        } while ($node !== null && !$node instanceof Stmt\ClassLike);
        return $node;
    }

    /** @return list<Node> the loops around a node in its function, innermost first */
    public static function loopsAround(Node $node): array
    {
        $isLoop = static fn (Node $outer): bool => self::isAny($outer, self::LOOPS)
            && !($outer instanceof Stmt\Foreach_ && self::contains($outer->expr, $node))
            && !($outer instanceof Stmt\For_ && in_array($node, self::all($outer->init), true));
        return array_values(array_filter(self::ancestors($node), $isLoop));
    }

    /** @return list<Stmt> the statements of the block that one is in; none for top-level code outside any */
    public static function siblings(Node $statement, SourceFile $file): array
    {
        $parent = self::parent($statement);
        $block = $parent === null
            ? array_filter($file->nodes, static fn (Node $node): bool => self::parent($node) === null)
            : get_object_vars($parent)['stmts'] ?? [];
        $isCode = static fn (Node $node): bool => $node instanceof Stmt && !$node instanceof Stmt\Nop;
        return in_array($statement, $block, true) ? array_values(array_filter($block, $isCode)) : [];
    }

    /** Whether a node can take control out of the block that $anchor is in. */
    public static function leaves(Node $node, Node $anchor): bool
    {
        if ($node instanceof Stmt\Break_ || $node instanceof Stmt\Continue_) {
            $isInner = static fn (Node $outer): bool
                => self::isAny($outer, [...self::LOOPS, Stmt\Switch_::class]) && !self::contains($outer, $anchor);
            $leaves = count(array_filter(self::ancestors($node), $isInner)) < (Expressions::integer($node->num) ?? 1);
        }
        $leaves ??= str_ends_with($node->getType(), '_Throw') || self::isAny($node, self::EXITS);
        return $leaves && self::functionOf($node) === self::functionOf($anchor);
    }

    /** The offset just past a node. */
    public static function end(Node $node): int
    {
        return $node->getEndFilePos() + 1;
    }

    public static function contains(Node $outer, Node $inner): bool
    {
        return $outer->getStartFilePos() <= $inner->getStartFilePos() && self::end($inner) <= self::end($outer);
    }
}
