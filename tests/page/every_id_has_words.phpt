--TEST--
Every documented cause, kind of copy and finding has words for the page
--FILE--
<?php

require __DIR__ . '/page.inc';
require CHECKOUT . '/lib/autoload.php';

$documented = fn (string $doc, string $pattern): array
    => preg_match_all($pattern, file_get_contents(CHECKOUT . "/docs/$doc"), $found) ? $found[1] : ['none found'];
$ids = [
    'cause' => $documented('causes.md', '/^### ([a-z-]+)$/m'),
    'kind' => $documented('coverage.md', '/^\| `([a-z]+)` \|/m'),
    'finding' => ['equal', 'copies', 'garbage', 'references', 'slack', 'property-tables'],
];
foreach ($ids as $group => $wanted) {
    $missing = array_diff($wanted, array_keys(Cowtrace\Page\Terms::WORDS[$group]));
    echo "$group: ", implode(', ', $missing) ?: 'all have words', "\n";
}
?>
--EXPECT--
cause: all have words
kind: all have words
finding: all have words
