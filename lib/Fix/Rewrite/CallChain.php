<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Operand;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\SourceFile;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/** The functions that a remedy says must take a value by reference, and all their calls in the project. */
final class CallChain
{
    private const MOST_FILES = 100;

    /** @var list<Callee> */
    public array $callees = [];
    /** @var list<Call> */
    public array $calls = [];

    /** @var list<string> the full names in the remedy, in lower case */
    private readonly array $named;

    private function __construct(private readonly Task $task)
    {
        $this->named = array_map(
            static fn (Operand $one): string => strtolower("$one->name"),
            $task->remedy->several('functions'),
        );
    }

    public static function from(Callee $innermost, Task $task): self
    {
        $chain = new self($task);
        $chain->add($innermost);
        return $chain;
    }

    public function callAt(?Node $node): ?Call
    {
        return array_values(array_filter($this->calls, static fn (Call $call): bool => $call->node === $node))[0]
            ?? null;
    }

    public function calleeAround(Node $node): ?Callee
    {
        return $this->calleeOf(Tree::functionOf($node));
    }

    private function calleeOf(?Node $function): ?Callee
    {
        $isIt = static fn (Callee $callee): bool => $callee->function === $function;
        return array_values(array_filter($this->callees, $isIt))[0] ?? null;
    }

    private function add(Callee $callee): void
    {
        $this->callees[] = $callee;
        foreach ($this->reach($callee) as [$file, $node]) {
            if ($callee->mayBeNamedBy($node)) {
                $place = basename($file->path) . ":{$node->getStartLine()}";
                throw new Declined("$place may use {$callee->name()}() as a callable");
            } elseif ($node instanceof Expr\CallLike && $callee->mayBeCalledBy($node) && !$this->callAt($node)) {
                $this->addCall(new Call($file, $node, $callee));
            } elseif ($node instanceof Stmt\ClassMethod && $callee->function instanceof Stmt\ClassMethod) {
                $this->addNamesake($callee, $file, $node);
            }
        }
    }

    private function addCall(Call $call): void
    {
        $this->calls[] = $call;
        $caller = Tree::functionOf($call->node);
        if ($caller === null || $this->calleeOf($caller) || !in_array(Callee::fullName($caller), $this->named, true)) {
            return;
        }
        $passed = Expressions::name(Expressions::root($call->argument()));
        foreach (array_values($caller->getParams()) as $position => $parameter) {
            if (Expressions::name($parameter->var) === $passed) {
                $this->add(Callee::of($call->file, $caller, $position));
            }
        }
    }

    /** Syntax does not tell which class an object has, so all methods of one name change or none. */
    private function addNamesake(Callee $callee, SourceFile $file, Stmt\ClassMethod $method): void
    {
        if (strcasecmp($method->name->name, $callee->name()) !== 0 || $this->calleeOf($method) !== null) {
            return;
        }
        $class = Tree::classOf($callee->function);
        $bases = $class instanceof Stmt\Class_ ? array_filter([$class->extends, ...$class->implements]) : [];
        $owner = strtolower((string) Tree::classOf($method)?->namespacedName);
        $isPromise = $method->stmts === null && in_array($owner, array_map(Expressions::resolved(...), $bases), true);
        if (!$isPromise && !in_array(Callee::fullName($method), $this->named, true)) {
            $place = basename($file->path) . ":{$method->getStartLine()}";
            throw new Declined("$place declares another {$callee->name()}(), whose calls look the same");
        }
        $this->add(Callee::of($file, $method, $callee->position));
    }

    /** @return \Generator<array{SourceFile, Node}> all the code that can name it */
    private function reach(Callee $callee): \Generator
    {
        $project = $this->task->project;
        $name = preg_quote($callee->name(), '/');
        $paths = $callee->isPrivate()
            ? [$callee->file->path]
            : $project->search("/(?<![\\w\$])$name\\b/i", $callee->file->path);
        if ($paths === null || count($paths) > self::MOST_FILES) {
            throw new Declined("too many files may call {$callee->name()}()");
        }
        foreach ($paths as $path) {
            $file = $project->source($path);
            $class = $callee->isPrivate() ? Tree::classOf($callee->function) : null;
            foreach ($class === null ? $file->nodes : Tree::all($class) as $node) {
                yield [$file, $node];
            }
        }
    }
}
