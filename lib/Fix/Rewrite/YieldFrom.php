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
use PhpParser\Node\Stmt;

/** `return new ArrayIterator($a)` becomes `yield from $a`, and a loop over one goes over the array. */
final class YieldFrom implements Rewrite
{
    private const GENERATOR_FITS = ['traversable', 'iterator', 'iterable', 'mixed'];

    public function shape(): string
    {
        return 'new ArrayIterator($a) that is returned or looped over';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $isIt = $node instanceof Expr\New_ && $node->class instanceof Node\Name
            && Expressions::resolved($node->class) === 'arrayiterator';
        $arguments = $isIt ? Expressions::positional($node) ?? [] : [];
        $user = Tree::parent($node);
        return match (true) {
            count($arguments) !== 1 => null,
            $user instanceof Stmt\Return_
                => Candidate::at($node, $arguments[0], static fn (): Patch => self::write($user, $arguments[0], $task)),
            $user instanceof Stmt\Foreach_ && !$user->byRef => Candidate::at($node, $arguments[0], static fn (): Patch
                => $task->patch([$task->layout->swap($node, $task->text($arguments[0]))])),
            default => null,
        };
    }

    private static function write(Stmt\Return_ $return, Expr $array, Task $task): Patch
    {
        $task->need(70000, 'yield from');
        $function = Tree::functionOf($return);
        $isAll = Tree::siblings($return, $task->file) === [$return] && Tree::parent($return) === $function;
        if ($function === null || $function->returnsByRef() || !$isAll) {
            throw new Declined('the function does more than return the iterator, and a generator would do that later');
        }
        $type = $function->getReturnType();
        $name = $type instanceof Node\Name
            ? Expressions::resolved($type)
            : ($type ? strtolower($task->text($type)) : 'mixed');
        $isDocumented = preg_match('/@return\s+\S*ArrayIterator/', (string) $function->getDocComment());
        if ($isDocumented || !in_array($name, self::GENERATOR_FITS, true)) {
            throw new Declined('the function promises a type that a generator is not');
        }
        $task->assume(Condition::IteratedAtOnce);
        $line = 'yield from ' . Local::value($array, $task->text($array)) . ';';
        return $task->patch([$task->layout->replace($return, [$line])]);
    }
}
