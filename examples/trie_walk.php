<?php

// In PHP 5, passing a reference to a function that takes a value copied the array on every call.
// Today the function shares it.

declare(strict_types=1);

require __DIR__ . '/show.inc';

/** Returns a trie of two levels, with $width branches at each node. */
function buildTrie(int $width): array
{
    $trie = [];
    for ($first = 0; $first < $width; $first++) {
        for ($second = 0; $second < $width; $second++) {
            $trie[$first][$second] = true;
        }
    }

    return $trie;
}

function contains(array &$trie, array $tokens): bool
{
    $node = &$trie;
    foreach ($tokens as $token) {
        if (!array_key_exists($token, $node)) {
            return false;
        }
        $node = &$node[$token];
    }

    return true;
}

$trie = buildTrie(100);

showCopies('Walking a trie by reference 1000 times', function () use (&$trie): void {
    $found = 0;
    for ($word = 0; $word < 1000; $word++) {
        $found += (int) contains($trie, [$word % 100, $word % 200]);
    }
    echo '  found: ', $found, "\n";
    showRefcount('$trie', cowtrace_inspect('trie'));
});
