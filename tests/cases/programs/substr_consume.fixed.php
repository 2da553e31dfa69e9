<?php

// Sends the start of a large response to a peer that accepts only a few bytes at a time.

declare(strict_types=1);

final class WriteBuffer
{
    private int $sent = 0;

    public function __construct(private string $pending)
    {
    }

    public function take(int $bytes): string
    {
        $packet = substr($this->pending, $this->sent, $bytes);
        $this->sent += $bytes;
        return $packet;
    }
}

function sendPackets(WriteBuffer $buffer): int
{
    $checksum = 0;
    for ($i = 0; $i < 200; $i++) {
        $checksum += crc32($buffer->take(23)) % 1000;
    }

    return $checksum;
}

echo sendPackets(new WriteBuffer(str_repeat('0123456789', 20000))), "\n";
