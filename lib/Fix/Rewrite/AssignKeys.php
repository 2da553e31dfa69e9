<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Declined;
use Cowtrace\Fix\Patch;
use PhpParser\Node;
use PhpParser\Node\Expr;

/** `$a = array_merge($a, ['k' => $v])` becomes `$a['k'] = $v`. So do array_replace(), spread and `$b + $a`. */
final class AssignKeys implements Rewrite
{
    /** @param bool $appends whether a merge adds integer keys too, which it numbers anew */
    public function __construct(private readonly bool $appends)
    {
    }

    public function shape(): string
    {
        return 'assignment such as $a = array_replace($a, $b)';
    }

    public function candidate(Node $node, Task $task): ?Candidate
    {
        $merge = Merge::of($node, 'array_merge', 'array_replace') ?? Merge::ofUnion($node);
        return $merge === null
            ? null
            : Candidate::at($node, $merge->assignment->var, fn (): Patch => $this->write($merge, $task));
    }

    private function write(Merge $merge, Task $task): Patch
    {
        $place = $merge->assignment->var;
        $replaces = $merge->keepsKeys();
        $appends = $this->appends && !$replaces;
        [$parts, $operands] = [$merge->parts, $merge->operands()];
        $needsLoop = static fn (Part $part, int $index): bool => ($index > 0 && !$part->isApartFrom($place))
            || (!$part->isArray && ($part->key === null ? $replaces : $appends && !self::isName($part->key)));
        if (array_filter($parts, $needsLoop, ARRAY_FILTER_USE_BOTH) !== []) {
            // The whole literal is then evaluated first, as it was.
            $added = $merge->added() ?? throw new Declined('its operands cannot be assigned one by one');
            [$parts, $operands] = [[new Part($added, isArray: true)], [$added]];
        }
        $lines = static fn (\Closure $code): array => array_merge(...array_map(
            static fn (Part $part): array => self::assign($place, $part, $appends, $code, $task),
            $parts,
        ));
        return Local::update($task, $merge->assignment, $operands, $lines);
    }

    /**
     * @param \Closure(Expr): string $code
     * @return list<string>
     */
    private static function assign(Expr $place, Part $part, bool $appends, \Closure $code, Task $task): array
    {
        $array = $code($place);
        if (!$part->isArray) {
            $key = $part->key === null ? '' : $code($part->key);
            return ["{$array}[$key] = " . Local::value($part->value, $code($part->value)) . ';'];
        }
        [$key, $value] = [$task->newVariable('key', $place), $task->newVariable('value', $place)];
        $store = "\t{$array}[$key] = $value;";
        $isInteger = $task->builtIn('is_int', $place) . "($key)";
        return [
            "foreach ({$code($part->value)} as $key => $value) {",
            ...$appends
                ? ["\tif ($isInteger) {", "\t\t{$array}[] = $value;", "\t} else {", "\t$store", "\t}"]
                : [$store],
            '}',
        ];
    }

    /** Whether it is a string that PHP does not take for an integer key. */
    private static function isName(Expr $key): bool
    {
        return $key instanceof Node\Scalar\String_ && !is_numeric($key->value);
    }
}
