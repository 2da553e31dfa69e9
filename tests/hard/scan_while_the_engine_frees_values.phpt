--TEST--
A scan from a destructor, a stream or a finally block reads nothing that the engine has just freed
--FILE--
<?php
use Interruptions\Searcher;

require __DIR__ . '/interruptions.inc';

$scenes = [
    'variables', 'propertiesAndElements', 'arguments', 'loopsLeftByAnException', 'loopsLeftThroughFinally',
    'loopsLeftByReturn', 'generatorThatEnds', 'generatorThatIsDropped', 'fiberThatIsDropped', 'cycles', 'builtIns',
];
$lastValues = Interruptions\lastValues();
cowtrace_start();
foreach ($scenes as $scene) {
    Searcher::$results = [];
    foreach ($lastValues as $last) {
        "Interruptions\\$scene"($last);
    }
    // Each value searches at least once, but for the stream while an exception is on its way.
    $enough = count(Searcher::$results) >= count($lastValues) - 1;
    echo $scene, ': ', $enough && !in_array(false, Searcher::$results) ? 'found' : json_encode(Searcher::$results), "\n";
}
?>
--EXPECT--
variables: found
propertiesAndElements: found
arguments: found
loopsLeftByAnException: found
loopsLeftThroughFinally: found
loopsLeftByReturn: found
generatorThatEnds: found
generatorThatIsDropped: found
fiberThatIsDropped: found
cycles: found
builtIns: found
