<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

/** A place, holder or function that a remedy is about. */
final class Operand
{
    public function __construct(
        public readonly ?string $name = null,
        public readonly ?string $file = null,
        public readonly ?int $line = null,
    ) {
    }

    public static function read(mixed $row): self
    {
        $field = static fn (string $key, callable $fits): mixed
            => is_array($row) && $fits($row[$key] ?? null) ? $row[$key] : null;
        return new self($field('name', is_string(...)), $field('file', is_string(...)), $field('line', is_int(...)));
    }

    /** The name less its $, if it is that of a plain variable. */
    public function variable(): ?string
    {
        return preg_match('/^\$([\w\x80-\xFF]+)$/D', $this->name ?? '', $parts) ? $parts[1] : null;
    }

    /** Whether this may be the place that the code spells. A report leaves keys out, and resolves classes. */
    public function fits(string $code): bool
    {
        $outline = static fn (string $place): ?string
            => preg_replace(['/\s+|\?(?=->)/', '/\[(?:[^][]++|(?R))*\]/', '/^[^:]*::/'], ['', '[]', '::'], $place);
        return !preg_match('/^([\w\\\\]*::)?\$[^(]*$/D', $this->name ?? '')
            || $outline((string) $this->name) === $outline($code);
    }
}
