<?php

declare(strict_types=1);

namespace Damage;

/**
 * The addresses of the words that make up a value and all that it holds, on a 64-bit PHP. Left out is what the
 * reader takes on trust: an object's class and a closure's function.
 */
final class Survey
{
    private const STRING = 6, ARRAY = 7, OBJECT = 8, RESOURCE = 9, REFERENCE = 10, POINTER = 13;
    private const FRAME_HEADER = 80;
    private const FIBER_STACK_PAGE = 16384;

    /** @var array<string, list<int>> by the sort of structure */
    public array $words = [];
    /** @var array<int, int> where values and blocks start */
    public array $starts = [];

    public function __construct(private Memory $memory)
    {
    }

    public function add(object $value): void
    {
        $this->value($this->memory->addressOf($value), self::OBJECT);
    }

    private function block(string $sort, int $start, int $size): void
    {
        $this->starts[$start] = $start;
        for ($at = 0; $at < $size; $at += 8) {
            $this->words[$sort][] = $start + $at;
        }
    }

    private function slots(string $sort, int $first, int $count, int $size = 16): void
    {
        $this->block($sort, $first, $count * $size);
        for ($slot = $first; $count-- > 0; $slot += $size) {
            $type = $this->memory->read($slot + 8);
            if (($type & 0xff00) !== 0) {
                $this->value($this->memory->read($slot), $type & 0xff);
            } elseif (($type & 0xff) === self::POINTER) {
                $this->block('entry of a storage', $this->memory->read($slot), 24);
            }
        }
    }

    private function value(int $at, int $type): void
    {
        if (isset($this->starts[$at])) {
            return;
        }
        match ($type) {
            self::STRING => $this->block('string', $at, 32),
            self::ARRAY => $this->table($at),
            self::OBJECT => $this->object($at),
            self::RESOURCE => $this->resource($at),
            self::REFERENCE => [$this->block('reference', $at, 8), $this->slots('reference', $at + 8, 1)],
        };
    }

    private function table(int $at): void
    {
        $this->block('array', $at, 48);
        $size = Memory::elementSize(packed: ($this->memory->read($at + 8) & 4) !== 0);
        $this->slots('element', $this->memory->read($at + 16), $this->memory->read($at + 24) & 0xffffffff, $size);
    }

    private function resource(int $at): void
    {
        $this->block('resource', $at, 32);
        $stream = $this->memory->read($at + 24);
        $this->block('stream', $stream, 176);
        $this->block('stream', $this->memory->read($stream + 8), 16);
    }

    private function object(int $at): void
    {
        $this->block('object', $at, 16);
        $this->block('object', $at + 24, 16);
        if ($this->memory->read($at + 32) !== 0) {
            $this->value($this->memory->read($at + 32), self::ARRAY);
        }
        $size = $this->memory->read($this->memory->read($at + 24)) & 0xffffffff;
        $this->block('private part', $at - $size, $size);
        $first = $size > 0 ? $this->memory->read($at - $size) : 0;
        match ($this->className($at)) {
            Node::class => $this->slots('property', $at + 40, 3),
            'ArrayObject' => $this->slots('private part', $at - $size, 1),
            'SplFixedArray' => $this->slots('element', $this->memory->read($at - $size + 8), $first),
            'SplObjectStorage', 'WeakMap' => $this->table($at - $size),
            'SplQueue' => $this->linkedList($first),
            'SplPriorityQueue' => $this->block('heap', $first, 56),
            'Generator' => $this->generator($at),
            'Fiber' => $this->fiber($at),
            default => null,
        };
    }

    private function className(int $object): string
    {
        $name = $this->memory->read($this->memory->read($object + 16) + 8);
        $words = array_map($this->memory->read(...), [$name + 24, $name + 32]);
        return substr(pack('q*', ...$words), 0, $this->memory->read($name + 16));
    }

    private function linkedList(int $list): void
    {
        $this->block('list', $list, 16);
        for ($node = $this->memory->read($list); $node !== 0; $node = $this->memory->read($node + 8)) {
            $this->block('list', $node, 16);
            $this->slots('list', $node + 16, 1);
        }
    }

    private function generator(int $at): void
    {
        $this->block('generator', $at + 56, 144);
        $this->block('frame', $this->memory->read($at + 56), self::FRAME_HEADER + 48);
    }

    /** The members vary with the version. The frame at the bottom is the one 32 bytes into a page of the stack. */
    private function fiber(int $at): void
    {
        $this->block('fiber', $at + 56, 176);
        for ($member = $at + 56; $member < $at + 320; $member += 8) {
            [$top, $bottom] = [$this->memory->read($member), $this->memory->read($member + 8)];
            if ($bottom > 1 << 20 && $top > $bottom && $top - $bottom < 2048 && $this->isStackPage($bottom - 32)) {
                $this->block('frame', $bottom - 32, $top - $bottom + 32 + self::FRAME_HEADER);
                return;
            }
        }
    }

    /** Two objects can lie as close together as two frames. A page's second word points to its end. */
    private function isStackPage(int $at): bool
    {
        return $this->memory->read($at + 8) === $at + self::FIBER_STACK_PAGE;
    }
}
