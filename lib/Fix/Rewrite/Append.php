<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Patch;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** `$a = array_merge($a, $b)` becomes `array_push($a, ...$b)`, and `$a = $a + $b` becomes `$a += $b`. */
final class Append implements Rewrite
{
    /** Before this, array_push() warns if it is given nothing to add. */
    private const EMPTY_PUSH = 70300;

    public function shape(): string
    {
        return 'assignment such as $a = array_merge($a, $b)';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $merge = Merge::of($node, 'array_merge');
        return $merge === null
            ? Compound::union()->candidate($node, $task)
            : Candidate::at($node, $merge->assignment->var, static fn (): Patch => self::write($merge, $task));
    }

    private static function write(Merge $merge, Task $task): Patch
    {
        if (array_filter(array_column($merge->parts, 'key'))) {
            throw new Declined('what is added has keys');
        }
        $place = $merge->assignment->var;
        $lines = static function (\Closure $code) use ($merge, $place, $task): array {
            [$first, $one] = [$merge->parts[0], count($merge->parts) === 1];
            if ($one && !$first->isArray) {
                return ["{$code($place)}[] = " . Local::value($first->value, $code($first->value)) . ';'];
            }
            if ($one && !$task->allows(self::EMPTY_PUSH)) {
                $item = $task->newVariable('item', $place);
                return ["foreach ({$code($first->value)} as $item) {", "\t{$code($place)}[] = $item;", '}'];
            }
            if ($first->isArray) {
                $task->need(self::EMPTY_PUSH, 'array_push() of an empty array');
            }
            $arguments = self::arguments($merge->parts, $code);
            return [$task->builtIn('array_push', $place) . "({$code($place)}, $arguments);"];
        };
        return Local::update($task, $merge->assignment, $merge->operands(), $lines);
    }

    /**
     * No plain argument may follow an unpacked one.
     *
     * @param list<Part> $parts
     * @param \Closure(Expr): string $code
     */
    private static function arguments(array $parts, \Closure $code): string
    {
        $arguments = [];
        $unpacked = false;
        foreach ($parts as $part) {
            $value = $code($part->value);
            $arguments[] = $part->isArray ? "...$value" : ($unpacked ? "...[$value]" : $value);
            $unpacked = $unpacked || $part->isArray;
        }
        return implode(', ', $arguments);
    }
}
