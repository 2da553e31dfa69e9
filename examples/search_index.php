<?php

// A small search index with a real copy problem. Run scripts/trace to find it.

declare(strict_types=1);

final class SearchIndex
{
    /** @var array<string, list<int>> For each word, the documents that contain it. */
    private array $terms = [];

    public function add(string $word, int $document): void
    {
        $terms = $this->terms;
        $terms[$word][] = $document;
        $this->terms = $terms;
    }

    /** @return list<int> */
    public function find(string $word): array
    {
        return $this->terms[$word] ?? [];
    }
}

function import(SearchIndex $index, int $documents): void
{
    for ($document = 1; $document <= $documents; $document++) {
        foreach (["invoice-$document", "order-$document"] as $word) {
            $index->add($word, $document);
        }
    }
}

$index = new SearchIndex();
import($index, 2000);
echo 'order-42 is in document ', implode(', ', $index->find('order-42')), "\n";
