<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Condition;
use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use Cowtrace\Fix\Trial\SideBySide;
use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/** Moves a call of a built-in out of the loops that do not change its arguments. */
final class Hoist implements Rewrite
{
    /** Built-ins whose result depends on their arguments alone, with no callback and no object in it. */
    private const PURE = '/^(array_(change_key_case|chunk|column|combine|count_values|diff(_assoc|_key)?|fill_keys|flip'
        . '|intersect(_assoc|_key)?|keys|merge(_recursive)?|pad|replace(_recursive)?|reverse|slice|unique|values)'
        . '|(mb_)?(str_split|strto(lower|upper)|substr)|str_(i?replace|pad|repeat|getcsv)|strtr|strrev|[lr]?trim'
        . '|explode|implode|join|preg_(split|replace|quote|grep)|base64_(en|de)code|json_encode|range'
        . '|htmlspecialchars|strip_tags|ucwords|wordwrap|nl2br|bin2hex|hex2bin|sprintf|count|strlen)$/D';

    public function shape(): string
    {
        return 'call of a built-in inside a loop of the same function';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $function = Expressions::callee($node);
        $isIt = $function !== null
            && ($task->remedy->via === null ? self::isPureCall($node) : $task->remedy->via === $function);
        return $node instanceof Expr\FuncCall && $isIt && Tree::loopsAround($node) !== []
            ? Candidate::at($node, null, static fn (): Patch => self::write($node, $task))
            : null;
    }

    private static function write(Expr\FuncCall $call, Task $task): Patch
    {
        // A built-in that takes the result, and nothing else that changes, goes with it.
        $loops = self::steadyLoops($call, $task);
        while (($outer = Tree::ancestors($call)[1] ?? null) instanceof Expr\FuncCall) {
            if (!self::isSteady($outer, $loops[0])) {
                break;
            }
            $call = $outer;
            $loops = self::steadyLoops($call, $task);
        }
        $loop = $loops[count($loops) - 1];
        $inputs = array_map(static fn (Expr $part): Expr => self::got($part) ?? $part, Tree::find($call, Expr::class));
        $first = array_values(array_filter($inputs, Expressions::isPlace(...)))[0] ?? $call;
        $word = (string) preg_replace('/^(array|str|mb)_/', '', (string) Expressions::callee($call));
        $word = lcfirst(str_replace('_', '', ucwords($word, '_')));
        $kept = $task->newVariable($word, $call, lasts: true, after: $first);
        if (!$loop instanceof Stmt || Expressions::isWritten($call) || Expressions::isInString($call)) {
            throw new Declined('the result is written to, or is inside a string');
        }
        $task->assume(Condition::MayRunEarly);
        $before = $task->layout->insertBefore($loop, "$kept = {$task->text($call)};");
        return $task->patch(
            [...$before, $task->layout->swap($call, $kept)],
            [...$before, $task->layout->swap($call, SideBySide::call($task->text($call), $kept))],
        );
    }

    /** @return non-empty-list<Node> the loops, from the inside out, in which the call is always the same */
    private static function steadyLoops(Expr\FuncCall $call, Task $task): array
    {
        $loops = [];
        foreach (Tree::loopsAround($call) as $loop) {
            if (!self::isSteady($call, $loop)) {
                break;
            }
            $loops[] = $loop;
        }
        return $loops
            ?: throw new Declined('the loop may change the arguments, or the result depends on more than them');
    }

    private static function isSteady(Expr\FuncCall $call, Node $loop): bool
    {
        foreach (Tree::all($call) as $part) {
            $part = self::got($part) ?? $part;
            $harmless = $part instanceof Expr\CallLike
                ? self::isPureCall($part)
                : Tree::find($part, Expr\CallLike::class) || Expressions::isPure($part);
            if (!$harmless || ($part instanceof Expr && Expressions::isPlace($part) && self::isChanged($part, $loop))) {
                return false;
            }
        }
        return true;
    }

    /** The property that a call such as `$this->getRules()` gives, if the method does nothing but return it. */
    private static function got(Node $call): ?Expr
    {
        $isOwn = $call instanceof Expr\MethodCall && Expressions::name($call->var) === 'this' && $call->args === [];
        $name = $isOwn && $call->name instanceof Node\Identifier ? $call->name->name : '';
        $first = Tree::classOf($call)?->getMethod($name)?->stmts[0] ?? null;
        $value = $first instanceof Stmt\Return_ ? $first->expr : null;
        return $value instanceof Expr\PropertyFetch && Expressions::isPlace($value) ? $value : null;
    }

    private static function isChanged(Expr $place, Node $loop): bool
    {
        $changes = static fn (Expr $part): bool => Expressions::same($part, $place) && Expressions::isWritten($part);
        return array_filter(Tree::find($loop, $place::class), $changes) !== [];
    }

    private static function isPureCall(Node $node): bool
    {
        $name = (string) Expressions::callee($node);
        $arguments = Expressions::argumentsOf($node, $name);
        $toArrays = $name === 'json_decode' && ($arguments[1] ?? null) instanceof Expr\ConstFetch
            && $arguments[1]->name->toLowerString() === 'true';
        return $arguments !== [] && ($toArrays || preg_match(self::PURE, $name) === 1);
    }
}
