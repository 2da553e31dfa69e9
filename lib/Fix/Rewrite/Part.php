<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** What is added to an array: one element, or all those of another array. */
final class Part
{
    public function __construct(
        public readonly Expr $value,
        public readonly ?Expr $key = null,
        public readonly bool $isArray = false,
        public readonly bool $isReference = false,
    ) {
    }

    /** @return list<self> the one element of a literal, or those of a longer one that has no keys or only keys */
    public static function of(Expr $array): array
    {
        $parts = $array instanceof Expr\Array_ ? self::ofLiteral($array) : [];
        $keys = count(array_filter(array_column($parts, 'key')));
        $plain = $parts !== [] && in_array($keys, [0, count($parts)], true)
            && !array_filter(array_column($parts, 'isArray'));
        return $plain ? $parts : [new self($array, isArray: true)];
    }

    /** @return list<self> */
    public static function ofLiteral(Expr\Array_ $literal): array
    {
        $parts = [];
        foreach (array_filter($literal->items) as $item) {
            $parts[] = new self($item->value, $item->key, $item->unpack, $item->byRef);
        }
        return $parts;
    }

    /**
     * @param list<self> $parts
     * @return list<Expr> in the order in which they are evaluated
     */
    public static function operands(array $parts): array
    {
        $both = array_map(static fn (self $part): array => [$part->key, $part->value], $parts);
        return array_values(array_filter(array_merge(...$both)));
    }

    /** Whether it comes out the same when it is evaluated after a place has begun to change. */
    public function isApartFrom(Expr $place): bool
    {
        $reads = static fn (Node $node): bool => Expressions::same($node, $place);
        foreach (self::operands([$this]) as $operand) {
            if (!Expressions::isPure($operand) || array_filter(Tree::all($operand), $reads) !== []) {
                return false;
            }
        }
        return true;
    }
}
