<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Syntax;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Edit;
use PhpParser\Node;
use PhpParser\Node\Expr;
use PhpParser\Node\Stmt;

/**
 * Fits new code into a file as its author would: with the file's indentation and line ends, and with
 * braces and brackets where they are needed. Code is given as lines, with a tab for each level.
 */
final class Layout
{
    /** Where an expression of any precedence can stand. */
    private const ROOMY = [Node\Arg::class, Stmt::class, Expr\Assign::class, Expr\AssignOp::class];

    public function __construct(private readonly SourceFile $file)
    {
    }

    /** @param list<string> $lines */
    public function replace(Stmt $statement, array $lines): Edit
    {
        [$start, $end] = [$statement->getStartFilePos(), Tree::end($statement)];
        $tail = '';
        if (preg_match('/\s*\?>\r?\n?$/D', $this->file->textOf($statement), $closingTag)) {
            $tail = $closingTag[0];
        }
        $comments = $this->file->commentsLostBy(new Edit($start, $end, implode("\n", $lines)));
        if ($comments !== [] && !$this->startsLine($start)) {
            throw new Declined('a comment in the statement would be lost');
        }
        if (count($lines) > 1 && !$this->isInBlock($statement)) {
            $lines = ['{', ...preg_replace('/^/', "\t", $lines), '}'];
        }
        return new Edit($start, $end, $this->join([...$comments, ...$lines], $statement) . $tail);
    }

    /** @return list<Edit> */
    public function insertBefore(Stmt $statement, string $line): array
    {
        $start = $statement->getStartFilePos();
        if (!$this->isInBlock($statement)) {
            return [Edit::insert($start, "{ $line "), Edit::insert($this->endOf($statement), ' }')];
        }
        // A comment above a statement stays with it.
        $above = $statement->getComments()[0] ?? null;
        $start = $above !== null && $this->startsLine($above->getStartFilePos()) ? $above->getStartFilePos() : $start;
        return [Edit::insert($start, $line . ($this->startsLine($start) ? $this->newLine($start) : ' '))];
    }

    /** @return list<Edit> */
    public function insertAfter(Stmt $statement, string $line): array
    {
        [$start, $end] = [$statement->getStartFilePos(), $this->endOf($statement)];
        if (!$this->isInBlock($statement)) {
            return [Edit::insert($start, '{ '), Edit::insert($end, " $line }")];
        }
        $comment = '(//|#(?!\[))((?!\?>)[^\r\n])*';
        $endsLine = preg_match("~\\G[ \\t]*($comment)?(?=\\r?\\n)~", $this->file->text, $rest, 0, $end);
        return $endsLine && $this->startsLine($start)
            ? [Edit::insert($end + strlen($rest[0]), $this->newLine($start) . $line)]
            : [Edit::insert($end, " $line")];
    }

    /** Takes the statement's line too, if nothing else is on it. */
    public function remove(Stmt $statement): Edit
    {
        [$start, $end] = [$statement->getStartFilePos(), $this->endOf($statement)];
        if ($this->file->commentsLostBy(new Edit($start, $end, '')) !== []) {
            throw new Declined('a comment in the statement would be lost');
        }
        if (!$this->isInBlock($statement)) {
            return new Edit($start, $end, '{}');
        }
        $spaces = $end + strspn($this->file->text, " \t", $end);
        if (!preg_match('/\G\r?\n/', $this->file->text, $lineEnd, 0, $spaces)) {
            return new Edit($start, $spaces, '');
        }
        return $this->startsLine($start)
            ? new Edit($this->lineStart($start), $spaces + strlen($lineEnd[0]), '')
            : new Edit($start - (int) ($this->file->text[$start - 1] === ' '), $end, '');
    }

    /** Removes the last statement of a block, with the empty lines that set it apart. */
    public function removeLast(Stmt $statement): Edit
    {
        $edit = $this->remove($statement);
        $before = substr($this->file->text, 0, $edit->start);
        preg_match('/\n\K\s*\n$/D', substr($before, strlen(rtrim($before))), $gap);
        return new Edit($edit->start - strlen($gap[0] ?? ''), $edit->end, $edit->text);
    }

    /** Replaces a node by code that binds as tightly as a call. */
    public function swap(Node $node, string $code): Edit
    {
        // As in return(array)$a, where only a bracket parts two words.
        $glued = preg_match('/^\w[\w\\\\]/', $this->file->text[$node->getStartFilePos() - 1] . $code);
        return new Edit($node->getStartFilePos(), Tree::end($node), ($glued ? ' ' : '') . $code);
    }

    /** Code for the place of a node, in brackets unless it can do without. */
    public function bracketed(Expr $node, string $code): string
    {
        $around = $this->file->tokenBefore($node->getStartFilePos()) . $this->file->tokenFrom(Tree::end($node));
        return $around === '()' || Tree::isAny(Tree::parent($node), self::ROOMY) ? $code : "($code)";
    }

    /** Removes the & before a node. */
    public function dropReference(Node $node): Edit
    {
        $start = $node->getStartFilePos();
        $sign = $this->file->tokenBefore($start);
        if ($sign->text !== '&') {
            throw new Declined('the reference is in brackets');
        }
        $spaced = $this->file->text[$sign->pos - 1] === ' ';
        $end = $spaced && trim($this->file->between($sign->pos + 1, $start), ' ') === '' ? $start : $sign->pos + 1;
        return new Edit($sign->pos, $end, $spaced || $end < $start ? '' : ' ');
    }

    /** Whether more statements can stand beside this one without new braces. */
    private function isInBlock(Stmt $statement): bool
    {
        return !$this->file->tokenBefore($statement->getStartFilePos())->is([')', T_ELSE, T_DO]);
    }

    private function endOf(Stmt $statement): int
    {
        return in_array($this->file->text[$statement->getEndFilePos()], [';', '}'], true)
            ? Tree::end($statement)
            : throw new Declined('a closing tag ends the statement');
    }

    /** @param list<string> $lines */
    private function join(array $lines, Stmt $statement): string
    {
        $start = $statement->getStartFilePos();
        if (!$this->startsLine($start)) {
            return implode(' ', preg_replace('/^\t+/', '', $lines));
        }
        $level = $this->level($statement);
        $indent = static fn (string $line): string => str_repeat($level, strspn($line, "\t")) . ltrim($line, "\t");
        return implode($this->newLine($start), array_map($indent, $lines));
    }

    /** One level of indentation: what this statement has beyond the code around it, or else the file's first. */
    private function level(Stmt $statement): string
    {
        $own = $this->indentation($statement->getStartFilePos());
        $outer = Tree::parent($statement);
        $outer = $outer === null ? $own : $this->indentation($outer->getStartFilePos());
        if ($own !== $outer && str_starts_with($own, $outer)) {
            return substr($own, strlen($outer));
        }
        return preg_match('/\{\r?\n(\t| +)[^\s*]/', $this->file->text, $first) ? $first[1] : '    ';
    }

    /** A line end, and the indentation of the line that an offset is on. */
    private function newLine(int $offset): string
    {
        $end = strpos($this->file->text, "\n", $offset) ?: (int) strrpos($this->file->text, "\n");
        return ($end > 0 && $this->file->text[$end - 1] === "\r" ? "\r\n" : "\n") . $this->indentation($offset);
    }

    private function indentation(int $offset): string
    {
        $start = $this->lineStart($offset);
        return substr($this->file->text, $start, strspn($this->file->text, " \t", $start));
    }

    private function startsLine(int $offset): bool
    {
        return $this->lineStart($offset) + strlen($this->indentation($offset)) === $offset;
    }

    private function lineStart(int $offset): int
    {
        $before = $offset === 0 ? false : strrpos($this->file->text, "\n", $offset - 1 - strlen($this->file->text));
        return $before === false ? 0 : $before + 1;
    }
}
