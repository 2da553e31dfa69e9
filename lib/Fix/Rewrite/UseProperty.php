<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Condition;
use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** `((array) $o)['y']` and `get_object_vars($o)['y']` become `$o->y`. */
final class UseProperty implements Rewrite
{
    public function shape(): string
    {
        return "expression such as ((array) \$o)['name']";
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        if (!$node instanceof Expr\ArrayDimFetch || $node->dim === null) {
            return null;
        }
        $object = $node->var instanceof Expr\Cast\Array_
            ? $node->var->expr
            : Expressions::argumentsOf($node->var, 'get_object_vars')[0] ?? null;
        return $object
            ? Candidate::at($node, $object, static fn (): Patch => self::write($node, $object, $task))
            : null;
    }

    private static function write(Expr\ArrayDimFetch $element, Expr $object, Task $task): Patch
    {
        if (!Expressions::isPlace($object) && Expressions::name($object) !== 'this') {
            throw new Declined('the object is not in a plain variable, property or element');
        }
        $key = $element->dim;
        $property = match (true) {
            $key instanceof Node\Scalar\String_ && preg_match('/^[a-z_]\w*$/iD', $key->value) === 1 => $key->value,
            $key !== null && Expressions::name($key) !== null => $task->text($key),
            $key !== null && Expressions::isPlace($key) => "{{$task->text($key)}}",
            default => throw new Declined("the key is not a property's plain name"),
        };
        if (!$key instanceof Node\Scalar\String_) {
            $task->assume(Condition::NamesAProperty);
        }
        $user = Tree::parent($element);
        $code = "{$task->text($object)}->$property";
        return Local::expression($task, $element, $user instanceof Expr\FuncCall ? "($code)" : $code);
    }
}
