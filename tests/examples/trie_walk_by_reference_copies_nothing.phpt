--TEST--
Walking a trie by reference with array_key_exists() copies nothing
--FILE--
<?php
require __DIR__ . '/../../examples/trie_walk.php';
?>
--EXPECT--
Walking a trie by reference 1000 times
  found: 500
  $trie: refcount 1, behind a reference with refcount 3
  => no copy
