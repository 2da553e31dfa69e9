<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Syntax;

use Cowtrace\Fix\Changeset;
use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Edit;
use PhpParser\Node;

/** A PHP file's bytes, tokens and syntax tree. A node's span leaves out the brackets around it. */
final class SourceFile
{
    private const MAX_BYTES = 4 * 1024 * 1024;

    /** @var list<Node> every node, outer before inner */
    public readonly array $nodes;
    /** @var list<\PhpToken> all but white space */
    private readonly array $tokens;
    /** @var array<int, Scope> by the id of their function */
    private array $scopes = [];

    public function __construct(public readonly string $path, public readonly string $text)
    {
        if (preg_match('/\r(?!\n)/', $text) && !str_contains($text, "\n")) {
            throw new Declined('its lines end in a carriage return alone');
        }
        try {
            $this->nodes = Tree::all(Parser::parse($text));
        } catch (\PhpParser\Error $error) {
            throw new Declined("php-parser cannot read line {$error->getStartLine()} of " . basename($path));
        } catch (\RuntimeException | \Error) {
            throw new Declined('this php-parser is too old for the syntax of ' . basename($path));
        }
        $isMark = static fn (\PhpToken $token): bool => $token->id !== T_WHITESPACE;
        $this->tokens = array_values(array_filter(@\PhpToken::tokenize($text), $isMark));
    }

    public static function read(string $path): self
    {
        if (!preg_match('~^(phar://)?/[^\0]*$~D', $path) || str_ends_with($path, "eval()'d code")) {
            throw new Declined('the code is in no file');
        }
        if (@is_file($path) && filesize($path) > self::MAX_BYTES) {
            throw new Declined(basename($path) . ' is larger than 4 MB');
        }
        $text = @is_file($path) ? @file_get_contents($path) : false;
        return $text === false ? throw new Declined('cannot read ' . basename($path)) : new self($path, $text);
    }

    /** By PHP's own parser. */
    public static function parses(string $text): bool
    {
        try {
            return @\PhpToken::tokenize($text, TOKEN_PARSE) !== [];
        } catch (\CompileError) {
            return false;
        }
    }

    public function scope(Node $inside): Scope
    {
        return $this->scopes[spl_object_id(Scope::owner($inside) ?? $this)] ??= new Scope($this, $inside);
    }

    public function textOf(Node $node): string
    {
        return $this->between($node->getStartFilePos(), Tree::end($node));
    }

    public function between(int $start, int $end): string
    {
        return substr($this->text, $start, $end - $start);
    }

    /**
     * A node's text after some edits inside it.
     *
     * @param list<Edit> $edits
     */
    public function edited(Node $node, array $edits): string
    {
        $front = [new Edit(0, $node->getStartFilePos(), '')];
        return Edit::apply($this->textOf($node), array_map(static fn (Edit $one): Edit => $one->after($front), $edits));
    }

    public function changes(Edit ...$edits): Changeset
    {
        return Changeset::of($this->path, $this->text, ...$edits);
    }

    /** The last token that starts before an offset, and is no comment. */
    public function tokenBefore(int $offset): \PhpToken
    {
        for ($index = $this->indexFrom($offset) - 1; self::isComment($this->tokens[$index]);) {
            $index--;
        }
        return $this->tokens[$index];
    }

    /** The first token that starts at an offset or after it, and is no comment. */
    public function tokenFrom(int $offset): \PhpToken
    {
        for ($index = $this->indexFrom($offset); isset($this->tokens[$index]); $index++) {
            if (!self::isComment($this->tokens[$index])) {
                return $this->tokens[$index];
            }
        }
        return new \PhpToken(T_WHITESPACE, '', -1, strlen($this->text));
    }

    /** @return list<string> the comments that an edit takes away */
    public function commentsLostBy(Edit $edit): array
    {
        $first = $this->indexFrom($edit->start);
        $tokens = array_slice($this->tokens, $first, $this->indexFrom($edit->end) - $first);
        $comments = array_map(rtrim(...), array_column(array_filter($tokens, self::isComment(...)), 'text'));
        return array_values(array_filter($comments, static fn (string $one): bool => !str_contains($edit->text, $one)));
    }

    /** @param list<Edit> $edits which may move a comment, or change a doc comment in part, but not lose one */
    public function needComments(array $edits): void
    {
        $added = implode("\n", array_column($edits, 'text'));
        foreach ($edits as $edit) {
            if ($this->commentsLostBy(new Edit($edit->start, $edit->end, $added)) !== []) {
                throw new Declined('a comment in the statement would be lost');
            }
        }
    }

    private static function isComment(\PhpToken $token): bool
    {
        return $token->is([T_COMMENT, T_DOC_COMMENT]);
    }

    private function indexFrom(int $offset): int
    {
        for ([$low, $high] = [0, count($this->tokens)]; $low < $high;) {
            $middle = ($low + $high) >> 1;
            [$low, $high] = $this->tokens[$middle]->pos < $offset ? [$middle + 1, $high] : [$low, $middle];
        }
        return $low;
    }
}
