<?php

declare(strict_types=1);

namespace Cowtrace\Console;

use Cowtrace\Failure;

/** A subcommand's options and operands. PHP's getopt() stops at the subcommand and ignores unknown options. */
final class Arguments
{
    private const SHORT = ['-o' => '--output', '-d' => '--define'];
    /** The options that take no value. */
    private const FLAGS = ['--derived', '--no-memory', '--no-children', '--try', '--apply'];

    public readonly bool $wantsHelp;
    /** @var array<string, list<string>> */
    private array $values = [];
    /** @var list<string> */
    private array $operands = [];

    /**
     * @param list<string> $words
     * @param list<string> $known the options
     * @param bool $endsAtOperand whether all from the first operand on belongs to a script
     */
    public function __construct(
        private readonly string $command,
        private readonly array $words,
        private readonly array $known,
        bool $endsAtOperand
    ) {
        $words = array_reverse($words);
        while (($word = array_pop($words)) !== null && !in_array($word, ['--', '--help', '-h'], true)) {
            if ($word === '-' || !str_starts_with($word, '-')) {
                $this->operands[] = $word;
                if ($endsAtOperand) {
                    break;
                }
                continue;
            }
            preg_match('/^(?|(--[^=]*)(?:=(.*))?|(-.)(.+)?)$/sD', $word, $parts);
            $name = self::SHORT[$parts[1]] ?? $parts[1];
            if (!in_array($name, $known, true)) {
                throw $this->misuse("$command has no option $parts[1]");
            }
            if (in_array($name, self::FLAGS, true)) {
                $this->values[$name] = isset($parts[2]) ? throw $this->misuse("$name takes no value") : [];
                continue;
            }
            $value = $parts[2] ?? array_pop($words) ?? '';
            if ($value === '' || (!isset($parts[2]) && str_starts_with($value, '--'))) {
                throw $this->misuse("$parts[1] needs a value");
            }
            $this->values[$name][] = $value;
        }
        $this->wantsHelp = $word === '--help' || $word === '-h';
        array_push($this->operands, ...array_reverse($words));
    }

    /** The same words, where it has turned out that they name no script, and so options may follow operands. */
    public function withoutScript(): self
    {
        return new self($this->command, $this->words, $this->known, false);
    }

    public function has(string $option): bool
    {
        return isset($this->values[$option]);
    }

    /** The option's last value. */
    public function value(string $option): ?string
    {
        return array_slice($this->values($option), -1)[0] ?? null;
    }

    /** @return list<string> */
    public function values(string $option): array
    {
        return $this->values[$option] ?? [];
    }

    /** @param list<string> $choices */
    public function choice(string $option, array $choices): ?string
    {
        $value = $this->value($option);
        if ($value !== null && !in_array($value, $choices, true)) {
            throw new Failure("$option takes one of " . implode(', ', $choices) . ", not \"$value\"");
        }
        return $value;
    }

    public function count(string $option): ?int
    {
        return $this->parsed($option, Quantity::parseCount(...), 'a whole number such as 20');
    }

    public function size(string $option): ?int
    {
        return $this->parsed($option, Quantity::parseSize(...), 'a size such as 4096, 10M, 10MB or "1.5 GiB"');
    }

    public function percent(string $option): ?float
    {
        return $this->parsed($option, Quantity::parsePercent(...), 'a percentage such as 5 or 2.5%');
    }

    /**
     * @param string $wanted what to ask for when their number is wrong
     * @return list<string>
     */
    public function operands(string $wanted, int $least = 1, int $most = PHP_INT_MAX): array
    {
        if (count($this->operands) < $least || count($this->operands) > $most) {
            throw $this->misuse("$this->command needs $wanted");
        }
        return $this->operands;
    }

    public function misuse(string $problem): Failure
    {
        return new Failure("$problem; see cowtrace $this->command --help");
    }

    private function parsed(string $option, callable $parse, string $wanted): int|float|null
    {
        $value = $this->value($option);
        return $value === null ? null : $parse($value) ?? throw new Failure("$option takes $wanted, not \"$value\"");
    }
}
