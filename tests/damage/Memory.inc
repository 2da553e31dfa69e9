<?php

declare(strict_types=1);

namespace Damage;

use RuntimeException;

/** This process's own memory, read and written through /proc/self/mem behind the engine's back. */
final class Memory
{
    private const LARGEST_REGION = 64 << 20;

    /** @var resource */
    private $file;
    /** @var array{int, mixed} a number to find the array by, and a slot to put values in */
    private array $anchor;
    private int $slot;

    public function __construct()
    {
        $this->file = fopen('/proc/self/mem', 'r+');
        stream_set_read_buffer($this->file, 0);
        $this->anchor = [random_int(1 << 60, 1 << 61), null];
        $this->slot = $this->findAnchor() + self::elementSize(packed: true);
    }

    public static function elementSize(bool $packed): int
    {
        return $packed && PHP_VERSION_ID >= 80200 ? 16 : 32;
    }

    public function read(int $address): int
    {
        fseek($this->file, $address);
        return unpack('q', fread($this->file, 8))[1];
    }

    public function write(int $address, int $word): void
    {
        fseek($this->file, $address);
        fwrite($this->file, pack('q', $word));
    }

    /** Where the engine keeps this array, string, object or resource. */
    public function addressOf(mixed $value): int
    {
        $this->anchor[1] = $value;
        $address = $this->read($this->slot);
        $this->anchor[1] = null;
        return $address;
    }

    /** Of the places that hold the anchor's number, the one that changes with it. */
    private function findAnchor(): int
    {
        preg_match_all('/^(\w+)-(\w+) rw-p \w+ \S+ 0 /m', file_get_contents('/proc/self/maps'), $maps, PREG_SET_ORDER);
        foreach ($maps as [, $start, $end]) {
            $places = hexdec($end) - hexdec($start) <= self::LARGEST_REGION
                ? $this->search((int) hexdec($start), (int) hexdec($end))
                : [];
            foreach ($places as $place) {
                $this->anchor[0]++;
                $follows = $this->read($place) === $this->anchor[0];
                $this->anchor[0]--;
                if ($follows && $this->read($place) === $this->anchor[0] && $this->isInAnchor($place)) {
                    return $place;
                }
            }
        }
        throw new RuntimeException('the anchor was not found');
    }

    /** A temporary can follow the number too, but is not next to the slot. */
    private function isInAnchor(int $place): bool
    {
        $this->anchor[1] = $place;
        return $this->read($place + self::elementSize(packed: true)) === $place;
    }

    /** @return list<int> */
    private function search(int $start, int $end): array
    {
        $places = [];
        $number = pack('q', $this->anchor[0]);
        for (; $start < $end; $start += 1 << 16) {
            fseek($this->file, $start);
            $bytes = (string) @fread($this->file, min(1 << 16, $end - $start));
            for ($at = -1; ($at = strpos($bytes, $number, $at + 1)) !== false;) {
                $places[] = $start + $at;
            }
        }
        return $places;
    }
}
