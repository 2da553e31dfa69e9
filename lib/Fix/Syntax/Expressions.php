<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Syntax;

use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Scalar;
use PhpParser\Node\Stmt;
use PhpParser\PrettyPrinter;

/** What the syntax alone tells about an expression. */
final class Expressions
{
    private const EFFECTS = [
        Expr\CallLike::class, Expr\Assign::class, Expr\AssignOp::class, Expr\AssignRef::class, Expr\PreInc::class,
        Expr\PreDec::class, Expr\PostInc::class, Expr\PostDec::class, Expr\Yield_::class, Expr\YieldFrom::class,
        Expr\Include_::class, Expr\Eval_::class, Expr\Exit_::class, Expr\Print_::class, Expr\ShellExec::class,
        Expr\Clone_::class, Expr\Throw_::class, Node\FunctionLike::class,
    ];
    private const HARMLESS_CALLS = ['count', 'sizeof', 'strlen'];
    private const WRITERS = [
        Expr\Assign::class, Expr\AssignOp::class, Expr\PreInc::class, Expr\PreDec::class, Expr\PostInc::class,
        Expr\PostDec::class, Stmt\Catch_::class, Node\Param::class,
    ];

    public static function same(?Node $one, ?Node $other): bool
    {
        if (!$one instanceof Expr || !$other instanceof $one) {
            return false;
        }
        $printer = new PrettyPrinter\Standard();
        return $printer->prettyPrintExpr($one) === $printer->prettyPrintExpr($other);
    }

    /** The name of a plain variable, less its $. */
    public static function name(?Node $node): ?string
    {
        return $node instanceof Expr\Variable && is_string($node->name) ? $node->name : null;
    }

    /** The variable or static property that a place starts from. */
    public static function root(Expr $place): Expr
    {
        while ($place instanceof Expr\ArrayDimFetch || $place instanceof Expr\PropertyFetch) {
            $place = $place->var;
        }
        return $place;
    }

    /** Whether it can be written to, and spelled again without doing anything twice. */
    public static function isPlace(?Node $node): bool
    {
        if (!$node instanceof Expr || in_array(self::name($node), ['this', 'GLOBALS'], true) || !self::isPure($node)) {
            return false;
        }
        $appends = static fn (Expr\ArrayDimFetch $step): bool => $step->dim === null;
        return Tree::isAny(self::root($node), [Expr\Variable::class, Expr\StaticPropertyFetch::class])
            && array_filter(Tree::find($node, Expr\ArrayDimFetch::class), $appends) === [];
    }

    /** Whether it only reads. */
    public static function isPure(Node $node): bool
    {
        foreach (Tree::all($node) as $part) {
            if (Tree::isAny($part, self::EFFECTS) && !in_array(self::callee($part), self::HARMLESS_CALLS, true)) {
                return false;
            }
        }
        return true;
    }

    /** The function that a call names, in lower case. An unqualified name is taken for the global one. */
    public static function callee(?Node $node): ?string
    {
        return $node instanceof Expr\FuncCall && $node->name instanceof Node\Name ? self::resolved($node->name) : null;
    }

    public static function resolved(Node\Name $name): string
    {
        return $name->getAttribute('resolvedName', $name)->toLowerString();
    }

    /** @return list<Expr> the arguments of a call of one of these functions, if all are positional; else none */
    public static function argumentsOf(?Node $node, string ...$functions): array
    {
        return $node instanceof Expr\FuncCall && in_array(self::callee($node), $functions, true)
            ? self::positional($node) ?? []
            : [];
    }

    /** @return ?list<Expr> */
    public static function positional(Expr\CallLike $call): ?array
    {
        $values = [];
        foreach ($call->getRawArgs() as $argument) {
            if (!$argument instanceof Node\Arg || $argument->unpack || $argument->name !== null) {
                return null;
            }
            $values[] = $argument->value;
        }
        return $values;
    }

    public static function integer(?Node $node): ?int
    {
        $digits = $node instanceof Expr\UnaryMinus ? $node->expr : $node;
        $value = $digits instanceof Scalar ? get_object_vars($digits)['value'] ?? null : null;
        return is_int($value) ? ($digits === $node ? $value : -$value) : null;
    }

    /** Whether it is a string in double quotes, or a heredoc, that has variables in it. */
    public static function isInterpolation(?Node $node): bool
    {
        return in_array($node?->getType(), ['Scalar_Encapsed', 'Scalar_InterpolatedString'], true);
    }

    public static function isInString(Node $node): bool
    {
        $isString = static fn (Node $outer): bool => self::isInterpolation($outer) || $outer instanceof Expr\ShellExec;
        return array_filter(Tree::ancestors($node), $isString) !== [];
    }

    /**
     * @param Node|array<Node> $code
     * @return list<Expr\Variable>
     */
    public static function mentions(Node|array $code, ?string $name): array
    {
        $isIt = static fn (Expr\Variable $variable): bool => $variable->name === $name;
        return array_values(array_filter(Tree::find($code, Expr\Variable::class), $isIt));
    }

    /** Whether this place, or something in it, is written here. Of calls, only built-ins are known to write. */
    public static function isWritten(Expr $place): bool
    {
        $place = self::outermost($place);
        $user = Tree::parent($place);
        return self::isBound($place) || match (true) {
            $user instanceof Stmt\Unset_ => true,
            $user instanceof Stmt\Foreach_ => $user->expr !== $place,
            $user instanceof Node\Arg => self::takesReference($user) ?? false,
            in_array($user?->getType(), ['ArrayItem', 'Expr_ArrayItem'], true) => self::isUnpackedInto($place),
            default => $user && Tree::isAny($user, self::WRITERS) && get_object_vars($user)['var'] === $place,
        };
    }

    /** Whether a reference to this place, or into it, is made here and can outlast the statement. */
    public static function isBound(Expr $place): bool
    {
        $user = Tree::parent(self::outermost($place));
        return match (true) {
            $user === null => false,
            $user instanceof Expr\AssignRef, $user instanceof Stmt\Global_ => true,
            $user instanceof Stmt\Foreach_ => $user->byRef && $user->keyVar !== $place,
            default => str_ends_with($user->getType(), 'StaticVar') || (get_object_vars($user)['byRef'] ?? false),
        };
    }

    /** Null where the function is no built-in. */
    private static function takesReference(Node\Arg $argument): ?bool
    {
        $call = Tree::parent($argument);
        $name = self::callee($call);
        if (!$call instanceof Expr\FuncCall || $name === null || !function_exists($name)) {
            return null;
        }
        foreach ((new \ReflectionFunction($name))->getParameters() as $position => $parameter) {
            $given = array_slice($call->args, $position, $parameter->isVariadic() ? null : 1);
            if ($argument->name ? $argument->name->name === $parameter->name : in_array($argument, $given, true)) {
                return $parameter->isPassedByReference();
            }
        }
        return false;
    }

    /** The whole place that this one is the start of. */
    private static function outermost(Expr $place): Expr
    {
        $outer = Tree::parent($place);
        $goesOn = ($outer instanceof Expr\ArrayDimFetch || $outer instanceof Expr\PropertyFetch);
        return $goesOn && $outer->var === $place ? self::outermost($outer) : $place;
    }

    private static function isUnpackedInto(Expr $place): bool
    {
        $item = Tree::parent($place);
        $list = $item === null ? null : Tree::parent($item);
        return $item && $list instanceof Expr && get_object_vars($item)['value'] === $place && self::isWritten($list);
    }
}
