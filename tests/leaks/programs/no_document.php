<?php

// A few pages are written, and joined at the very end.

declare(strict_types=1);

final class Document
{
    private array $pages = [];

    public function add(string $page): void
    {
        $this->pages[] = $page;
    }

    public function output(): string
    {
        for ($text = '', $number = 0; isset($this->pages[$number]); $number++) {
            $text .= $this->pages[$number];
        }

        return $text;
    }
}

$document = new Document();
for ($number = 0; $number < 30; $number++) {
    for ($page = '', $line = 0; $line < 500; $line++) {
        $page .= str_pad("line $line of $number", 100);
    }
    $document->add($page);
}
echo strlen($document->output()), "\n";
