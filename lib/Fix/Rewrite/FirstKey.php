<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** `array_keys($a)[0]` becomes `array_key_first($a)`, and `array_values($a)[0]` the element at that key. */
final class FirstKey implements Rewrite
{
    public function shape(): string
    {
        return 'expression such as array_keys($a)[0]';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $list = ReadOnce::of($node, $task);
        $reader = $list === null ? null : $list->reader();
        $isFirst = ($reader instanceof Expr\ArrayDimFetch && Expressions::integer($reader->dim) === 0)
            || count(Expressions::argumentsOf($reader, 'current', 'reset')) === 1;
        return $list && $reader instanceof Expr && $isFirst
            ? Candidate::at($node, $list->array, static fn (): Patch => self::write($list, $reader, $task))
            : null;
    }

    private static function write(ReadOnce $list, Expr $reader, Task $task): Patch
    {
        $task->need(EndByKey::KEY_FUNCTIONS, 'array_key_first()');
        if (Tree::parent($reader) instanceof Expr\Isset_) {
            throw new Declined('isset() takes no call');
        }
        $array = $task->text($list->array);
        $first = $task->builtIn('array_key_first', $reader) . "($array)";
        if (!$list->ofKeys) {
            Local::needPlace($list->array);
            $first = "{$array}[$first]";
        }
        if ($reader instanceof Expr\FuncCall) {
            $first = $task->layout->bracketed($reader, $list->ofKeys ? "$first ?? false" : "$array ? $first : false");
        } elseif (!$list->ofKeys && Tree::parent($reader) instanceof Expr\BinaryOp\Coalesce) {
            // For an empty array the key is null, which PHP 8.5 deprecates as an index.
            $first = "($array ? $first : null)";
        }
        return $list->replace($reader, $first);
    }
}
