<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Diff;

use Cowtrace\Fix\Changeset;
use Cowtrace\Fix\Edit;
use Cowtrace\Fix\Project;

/** Writes edits as a unified diff for `patch -p1` and `git apply`. The edits say where the texts differ. */
final class Unified
{
    private const CONTEXT = 3;

    public static function of(Changeset $changes, Project $project): string
    {
        $diff = '';
        foreach ($changes->edits as $path => $edits) {
            $name = $project->nameOf($path);
            $hunks = self::hunks($changes->originals[$path], $edits);
            $diff .= $hunks === '' ? '' : '--- ' . self::quoted("a/$name") . '+++ ' . self::quoted("b/$name") . $hunks;
        }
        return $diff;
    }

    /** @return list<string> each with its line end */
    public static function lines(string $text): array
    {
        return preg_split('/(?<=\n)/', $text, flags: PREG_SPLIT_NO_EMPTY) ?: [];
    }

    /** As git spells a name, with the line's end. */
    private static function quoted(string $name): string
    {
        $escaped = addcslashes($name, "\0..\37\"\\\177");
        return ($escaped === $name ? $name : "\"$escaped\"") . (str_contains($name, ' ') ? "\t\n" : "\n");
    }

    /** @param list<Edit> $edits */
    private static function hunks(string $text, array $edits): string
    {
        $lines = self::lines($text);
        $blocks = self::blocks($text, $edits);
        $hunks = '';
        for ($shift = 0; $blocks !== [];) {
            $at = $first = max(0, $blocks[0][0] - self::CONTEXT);
            $body = '';
            $growth = 0;
            do {
                [$line, $old, $new] = array_shift($blocks);
                $body .= self::marked(' ', array_slice($lines, $at, $line - $at))
                    . self::marked('-', $old) . self::marked('+', $new);
                $at = $line + count($old);
                $growth += count($new) - count($old);
            } while ($blocks !== [] && $blocks[0][0] - $at <= 2 * self::CONTEXT);
            $after = array_slice($lines, $at, self::CONTEXT);
            $length = $at + count($after) - $first;
            $hunks .= '@@ -' . self::range($first, $length) . ' +' . self::range($first + $shift, $length + $growth)
                . " @@\n$body" . self::marked(' ', $after);
            $shift += $growth;
        }
        return $hunks;
    }

    /**
     * @param list<Edit> $edits
     * @return list<array{int, list<string>, list<string>}> a line's index, the old lines from there, and the new
     */
    public static function blocks(string $text, array $edits): array
    {
        $lineEnd = static fn (int $offset): int => min(strlen($text), $offset + strcspn($text, "\n", $offset) + 1);
        $blocks = [];
        for ($edits = Edit::sorted($edits); $edits !== [];) {
            $before = substr($text, 0, $edits[0]->start);
            $start = $end = (int) strrpos("\n$before", "\n");
            $own = [];
            do {
                $edit = array_shift($edits);
                $own[] = new Edit($edit->start - $start, $edit->end - $start, $edit->text);
                $end = $lineEnd($edit->end);
            } while ($edits !== [] && ($edits[0]->start < $end || $end === strlen($text)));
            $part = substr($text, $start, $end - $start);
            [$old, $new] = [self::lines($part), self::lines(Edit::apply($part, $own))];
            for ($line = substr_count($before, "\n"); $old && $new && $old[0] === $new[0]; $line++) {
                [$old, $new] = [array_slice($old, 1), array_slice($new, 1)];
            }
            while ($old && $new && end($old) === end($new)) {
                [$old, $new] = [array_slice($old, 0, -1), array_slice($new, 0, -1)];
            }
            $blocks[] = [$line, $old, $new];
        }
        return array_values(array_filter($blocks, static fn (array $block): bool => $block[1] !== $block[2]));
    }

    /** @param list<string> $lines */
    private static function marked(string $mark, array $lines): string
    {
        $whole = static fn (string $line): string
            => $mark . $line . (str_ends_with($line, "\n") ? '' : "\n\\ No newline at end of file\n");
        return implode('', array_map($whole, $lines));
    }

    private static function range(int $index, int $length): string
    {
        return ($length === 0 ? $index : $index + 1) . ($length === 1 ? '' : ",$length");
    }
}
