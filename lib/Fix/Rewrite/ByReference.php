<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Changeset;
use Cowtrace\Fix\Condition;
use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Edit;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Layout;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/**
 * Takes a parameter by reference in each function that a value comes down through. Where the value
 * is returned, `$a = add($a, 1)` becomes `add($a, 1)` in every caller.
 */
final class ByReference implements Rewrite
{
    public function shape(): string
    {
        return 'function that writes to its parameter';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        preg_match('/^\$([\w\x80-\xFF]+)/', $task->remedy->operand('variable')->name ?? '', $name);
        $parameters = $node instanceof Node\FunctionLike ? array_values($node->getParams()) : [];
        foreach ($parameters as $position => $parameter) {
            if (Expressions::name($parameter->var) === ($name[1] ?? '')) {
                $write = static fn (): Patch => self::write(Callee::of($task->file, $node, $position), $task);
                return Candidate::at($node, null, $write);
            }
        }
        return null;
    }

    private static function write(Callee $innermost, Task $task): Patch
    {
        $chain = CallChain::from($innermost, $task);
        $returns = $task->remedy->id === 'round-trip';
        $changes = new Changeset();
        foreach ($chain->callees as $callee) {
            $edits = [self::bind($callee, $task), ...$returns ? self::returnNothing($callee, $chain, $task) : []];
            $changes = $changes->with($callee->file->changes(...$edits));
        }
        foreach ($chain->calls as $call) {
            if ($returns) {
                $changes = $changes->with($call->file->changes(...self::dropResult($call, $chain)));
            } else {
                self::checkSpent($call, $task);
            }
        }
        // Every call that can be found does, or there would be no patch.
        $task->settle('every-caller-passes-a-variable');
        if (array_filter($chain->callees, static fn (Callee $callee): bool => !$callee->hasKnownCallers()) !== []) {
            $task->assume(Condition::NoOtherCallers);
        }
        if (array_filter($chain->callees, static fn (Callee $callee): bool => $callee->mayHaveOverrides()) === []) {
            $task->settle('overrides-change-too');
        }
        return $task->patch($changes);
    }

    private static function bind(Callee $callee, Task $task): Edit
    {
        $parameter = $callee->parameter();
        $scope = $task->in($callee->file)->scope($parameter->var);
        $name = (string) Expressions::name($parameter->var);
        $unsets = static fn (Node $mention): bool => Tree::parent($mention) instanceof Stmt\Unset_;
        $yields = static fn (Node $node): bool => Tree::isAny($node, [Expr\Yield_::class, Expr\YieldFrom::class]);
        $problem = match (true) {
            $parameter->variadic || $parameter->flags !== 0 => 'is variadic or promoted',
            $scope->isShared($name) || array_filter($scope->mentions($name), $unsets) !== [] => 'is bound or unset',
            $scope->isOpen() => 'may be reached by its name',
            array_filter($scope->nodes, $yields) !== [] => "is a generator's",
            default => null,
        };
        return $problem === null
            ? Edit::insert($parameter->var->getStartFilePos(), '&')
            : throw new Declined("\$$name of {$callee->name()}() $problem");
    }

    /** @return list<Edit> */
    private static function returnNothing(Callee $callee, CallChain $chain, Task $task): array
    {
        [$function, $task] = [$callee->function, $task->in($callee->file)];
        $body = array_filter($function->getStmts() ?? [], static fn (Stmt $one): bool => !$one instanceof Stmt\Nop);
        $last = array_slice($body, -1)[0] ?? null;
        if ($function->returnsByRef() || ($function->getStmts() !== null && !$last instanceof Stmt\Return_)) {
            throw new Declined("{$callee->name()}() does not end by returning its parameter");
        }
        $edits = self::promiseNothing($callee, $task);
        foreach (Tree::find($body, Stmt\Return_::class) as $return) {
            $passesOn = $chain->callAt($return->expr)?->passes($callee->parameter()) ?? false;
            if (Tree::functionOf($return) !== $function) {
                continue;
            } elseif (!$passesOn && !Expressions::same($return->expr, $callee->parameter()->var)) {
                throw new Declined("line {$return->getStartLine()} returns something other than the parameter");
            }
            $lines = [
                ...$passesOn && $return->expr ? [$task->text($return->expr) . ';'] : [],
                ...$return === $last ? [] : ['return;'],
            ];
            $edits[] = $lines === [] ? $task->layout->removeLast($return) : $task->layout->replace($return, $lines);
        }
        return $edits;
    }

    /** @return list<Edit> for the return type, and for its line in the doc comment */
    private static function promiseNothing(Callee $callee, Task $task): array
    {
        $edits = [];
        $type = $callee->function->getReturnType();
        if ($type !== null) {
            $task->need(70100, 'void');
            $edits[] = $task->layout->swap($type, 'void');
        }
        $comment = $callee->function->getDocComment();
        $tags = '/@(?:psalm-|phpstan-)?return[ \t]+\K[^\r\n]*?(?=[ \t]*(\*\/|\r?\n))/';
        preg_match_all($tags, (string) $comment, $found, PREG_OFFSET_CAPTURE);
        foreach ($found[0] as [$text, $offset]) {
            $start = $comment?->getStartFilePos() + $offset;
            $edits[] = new Edit($start, $start + strlen($text), 'void');
        }
        return $edits;
    }

    /** @return list<Edit> */
    private static function dropResult(Call $call, CallChain $chain): array
    {
        $user = Tree::parent($call->node);
        if ($user instanceof Stmt\Return_ && $chain->calleeAround($user) !== null) {
            return [];
        }
        $argument = $call->argument();
        $statement = $user instanceof Expr\Assign ? Tree::parent($user) : null;
        if (!$user instanceof Expr\Assign || !$statement instanceof Stmt\Expression) {
            throw $call->declined('does not just assign the result');
        }
        $file = $call->file;
        if (Expressions::same($user->var, $argument)) {
            $call->needOwnPlace($argument);
            return [(new Layout($file))->replace($statement, [$file->textOf($call->node) . ';'])];
        }
        // `$b = add($a, 1)` keeps both versions, and so becomes `$b = $a; add($b, 1)`.
        $name = Expressions::name($user->var);
        if ($name === null || Expressions::mentions($call->node, $name) !== [] || !$call->hasPureOperands()) {
            throw $call->declined('assigns the result to another place');
        }
        $layout = new Layout($file);
        $lines = [
            "\$$name = " . Local::value($argument, $file->textOf($argument)) . ';',
            $file->edited($call->node, [$layout->swap($argument, "\$$name")]) . ';',
        ];
        return [$layout->replace($statement, $lines)];
    }

    /** The remedy speaks for the call that was traced, and for no other. */
    private static function checkSpent(Call $call, Task $task): void
    {
        $argument = $call->argument();
        $call->needOwnPlace($argument);
        $traced = $task->remedy->operand('statement');
        $isTraced = $traced->file === $call->file->path
            && $call->node->getStartLine() <= $traced->line && $traced->line <= $call->node->getEndLine();
        if ($task->remedy->id === 'spent-argument' && !$isTraced) {
            if (!$argument instanceof Expr\Variable || $task->in($call->file)->isReadAfter($argument)) {
                throw $call->declined('may need its argument afterwards');
            }
        }
    }
}
