<?php

// A document writer adds one page after another to its output buffer.

declare(strict_types=1);

final class DocumentWriter
{
    public function __construct(private string $buffer)
    {
    }

    public function addPage(int $number): void
    {
        $this->buffer .= "page $number " . str_repeat('.', 100) . "\n";
    }

    public function digest(): string
    {
        return strlen($this->buffer) . ' ' . crc32($this->buffer);
    }
}

function writePages(DocumentWriter $writer): string
{
    for ($page = 1; $page <= 200; $page++) {
        $writer->addPage($page);
    }

    return $writer->digest();
}

echo writePages(new DocumentWriter(str_repeat('font data ', 20000))), "\n";
