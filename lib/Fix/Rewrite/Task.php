<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Changeset;
use Cowtrace\Fix\Condition;
use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Edit;
use Cowtrace\Fix\Patch;
use Cowtrace\Fix\Project;
use Cowtrace\Fix\Remedy;
use Cowtrace\Fix\Syntax\Expressions;
use Cowtrace\Fix\Syntax\Layout;
use Cowtrace\Fix\Syntax\Scope;
use Cowtrace\Fix\Syntax\SourceFile;
use Cowtrace\Fix\Syntax\Tree;
use PhpParser\Node;
use PhpParser\Node\Stmt;

/** One remedy in one file: what a rewrite works with, and the names and syntax that it may use there. */
final class Task
{
    public readonly Layout $layout;
    /** @var array<string, string> */
    private array $conditions;

    /** @param \ArrayObject<string, true> $taken names that other patches of the file keep a value in */
    public function __construct(
        public readonly Project $project,
        public readonly SourceFile $file,
        public readonly Remedy $remedy,
        private readonly \ArrayObject $taken = new \ArrayObject(),
    ) {
        $this->layout = new Layout($file);
        $this->conditions = $remedy->conditions;
    }

    /** For reading and editing another file of the same patch. */
    public function in(SourceFile $file): self
    {
        return new self($this->project, $file, $this->remedy);
    }

    public function text(Node $node): string
    {
        return $this->file->textOf($node);
    }

    public function scope(Node $inside): Scope
    {
        return $this->file->scope($inside);
    }

    /** Adds a condition that comes from the way in which the patch is written. */
    public function assume(Condition $condition): void
    {
        $this->conditions[$condition->value] = $condition->text();
    }

    /** Drops a condition of the remedy that the syntax has settled. */
    public function settle(string $code): void
    {
        unset($this->conditions[$code]);
    }

    /**
     * @param list<Edit>|Changeset $changes
     * @param list<Edit> $sideBySide
     */
    public function patch(array|Changeset $changes, array $sideBySide = []): Patch
    {
        return new Patch(
            $this->remedy->file,
            $this->remedy->line,
            is_array($changes) ? $this->file->changes(...$changes) : $changes,
            $this->remedy,
            $this->conditions,
            $sideBySide === [] ? null : $this->file->changes(...$sideBySide),
        );
    }

    public function allows(int $php): bool
    {
        return ($this->project->oldestPhp($this->file->path) ?? $php) >= $php;
    }

    public function need(int $php, string $what): void
    {
        if (!$this->allows($php)) {
            $version = intdiv($php, 10000) . '.' . intdiv($php, 100) % 100;
            throw new Declined("$what needs PHP $version, and composer.json allows an older one");
        }
    }

    /** A built-in's name, spelled so that no function of the namespace and no import can take its place. */
    public function builtIn(string $name, Node $at): string
    {
        $inNamespace = false;
        $imported = null;
        foreach ($this->file->nodes as $node) {
            if ($node->getStartFilePos() > $at->getStartFilePos()) {
                break;
            }
            if ($node instanceof Stmt\Namespace_) {
                [$inNamespace, $imported] = [$node->name !== null, null];
            }
            if (!$node instanceof Stmt\Use_ && !$node instanceof Stmt\GroupUse) {
                continue;
            }
            foreach ($node->uses as $use) {
                $isFunction = ($node->type | $use->type) === Stmt\Use_::TYPE_FUNCTION;
                if ($isFunction && $use->getAlias()->toLowerString() === $name) {
                    $imported = $node instanceof Stmt\Use_ && $use->name->toLowerString() === $name;
                }
            }
        }
        return $imported ?? (!$inNamespace || $this->mayLeaveUnqualified($name)) ? $name : "\\$name";
    }

    /** Whether the file's author does so too, and the project has no function of that name. */
    private function mayLeaveUnqualified(string $name): bool
    {
        $qualifies = static fn (Node $node): bool
            => $node instanceof Node\Expr\FuncCall && $node->name instanceof Node\Name\FullyQualified;
        return array_filter($this->file->nodes, $qualifies) === []
            && $this->project->search("/\\bfunction\\b[\\s&]*$name\\b/i", $this->file->path) === [];
    }

    /**
     * A variable that nothing else uses, with its $. Other files can see top-level code's variables,
     * so there it is named after what it belongs to.
     *
     * @param bool $lasts whether other code runs while it has its value
     * @param ?Node $after what to name it after, if not its owner
     */
    public function newVariable(string $word, Node $owner, bool $lasts = false, ?Node $after = null): string
    {
        $scope = $this->scope($owner);
        if ($scope->calls('get_defined_vars')) {
            throw new Declined('get_defined_vars() would see a new variable');
        }
        $exposed = $scope->function === null || $scope->isOpen();
        if (!$exposed) {
            $this->settle('new-variable-is-free');
        }
        $head = (string) preg_replace('/[[(].*/s', '', $this->text($after ?? $owner));
        $words = preg_split('/\W+/', $head, flags: PREG_SPLIT_NO_EMPTY);
        $long = (array_slice($words ?: [], -1)[0] ?? 'own') . ucfirst($word);
        for ($try = $exposed || $lasts ? 1 : 0;; $try++) {
            $name = $try === 0 ? $word : $long . ($try > 1 ? $try : '');
            $pattern = "/[\$'\"]$name\\b/";
            $elsewhere = $exposed
                && ($this->project->search($pattern, $this->file->path) ?? preg_match($pattern, $this->file->text));
            if (!$elsewhere && $scope->mentions($name) === [] && !isset($this->taken[$name])) {
                if ($lasts) {
                    $this->taken[$name] = true;
                }
                return "\$$name";
            }
        }
    }

    /** Whether anything may read a variable after this mention of it, in its scope or as a global. */
    public function isReadAfter(Node\Expr\Variable $variable): bool
    {
        $scope = $this->scope($variable);
        $name = preg_quote((string) Expressions::name($variable), '/');
        $asGlobal = "/\\bglobal\\b[^;]*\\$$name\\b|\\\$GLOBALS\\b(?!\\[['\"](?!$name\\b))/";
        return $scope->isReadAfter($variable)
            || ($scope->function === null && $this->project->search($asGlobal, $this->file->path) !== []);
    }

    /** The statement that an expression is the whole of. */
    public static function statementOf(Node\Expr $expression): Stmt\Expression
    {
        $parent = Tree::parent($expression);
        return $parent instanceof Stmt\Expression
            ? $parent
            : throw new Declined('the assignment is part of an expression');
    }
}
