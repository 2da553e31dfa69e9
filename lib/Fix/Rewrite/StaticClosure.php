<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Condition;
use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Edit;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** A closure that has no use for `$this` becomes `static`, and so does not keep it. */
final class StaticClosure implements Rewrite
{
    public function shape(): string
    {
        return 'closure that is not static';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $binds = ($node instanceof Expr\Closure || $node instanceof Expr\ArrowFunction) && !$node->static;
        return $binds && Tree::classOf($node) !== null
            ? Candidate::at($node, null, static fn (): Patch => self::write($node, $task))
            : null;
    }

    private static function write(Expr\Closure|Expr\ArrowFunction $closure, Task $task): Patch
    {
        foreach (Tree::all($closure) as $node) {
            $hidden = ($node instanceof Expr\Variable && !is_string($node->name))
                || Tree::isAny($node, [Expr\Include_::class, Expr\Eval_::class])
                || Expressions::callee($node) === 'compact';
            $passes = $node instanceof Expr\StaticCall && self::mayPassThis($node);
            if ($hidden || $passes || Expressions::name($node) === 'this') {
                throw new Declined("line {$node->getStartLine()} may use \$this");
            }
        }
        $task->assume(Condition::NotRebound);
        $attributes = array_slice($closure->attrGroups, -1)[0] ?? null;
        $start = $attributes === null
            ? $closure->getStartFilePos()
            : $task->file->tokenFrom(Tree::end($attributes))->pos;
        return $task->patch([Edit::insert($start, 'static ')]);
    }

    /** A call such as self::name() passes $this on, unless the method is static. */
    private static function mayPassThis(Expr\StaticCall $call): bool
    {
        $class = Tree::classOf($call);
        $named = $call->class instanceof Node\Name ? $call->class : null;
        $own = [$class?->name?->toLowerString(), 'self', 'static'];
        if ($named && in_array(strtolower($named->getLast()), $own, true)) {
            return !$call->name instanceof Node\Identifier || !$class?->getMethod($call->name->name)?->isStatic();
        }
        $base = $class instanceof Node\Stmt\Class_ ? $class->extends : null;
        return $named === null
            || in_array(strtolower($named->getLast()), ['parent', strtolower((string) $base?->getLast())], true);
    }
}
