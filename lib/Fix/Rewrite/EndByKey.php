<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/** `end($a)` becomes `$a ? $a[array_key_last($a)] : false`, and reset() the same for the first key. */
final class EndByKey implements Rewrite
{
    public const KEY_FUNCTIONS = 70300;

    private const KEYS = ['end' => 'array_key_last', 'reset' => 'array_key_first'];

    public function shape(): string
    {
        return 'call of end() or reset()';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $arguments = Expressions::argumentsOf($node, ...array_keys(self::KEYS));
        $function = Expressions::callee($node);
        return $node instanceof Expr && count($arguments) === 1 && ($task->remedy->via ?? $function) === $function
            ? Candidate::at($node, $arguments[0], static fn (): Patch => self::write($node, $arguments[0], $task))
            : null;
    }

    private static function write(Expr $call, Expr $place, Task $task): Patch
    {
        Local::needPlace($place);
        $key = self::KEYS[(string) Expressions::callee($call)];
        $task->need(self::KEY_FUNCTIONS, "$key()");
        if (Tree::parent($call) instanceof Stmt\Expression) {
            throw new Declined('the call is only there to move the pointer');
        }
        foreach ($task->scope($call)->nodes as $node) {
            $read = Expressions::argumentsOf($node, 'current', 'pos', 'key', 'next', 'prev')[0] ?? null;
            if (Expressions::same($read, $place)) {
                throw new Declined("line {$node->getStartLine()} relies on the pointer");
            }
        }
        $array = $task->text($place);
        $element = "$array ? {$array}[{$task->builtIn($key, $call)}($array)] : false";
        return Local::expression($task, $call, $task->layout->bracketed($call, $element));
    }
}
