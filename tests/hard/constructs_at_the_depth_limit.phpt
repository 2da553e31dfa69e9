--TEST--
Generators, magic methods, includes and fibers behave as untraced where the call hook steps aside
--FILE--
<?php
require __DIR__ . '/constructs.inc';

aroundTheLimit(fn () => null);
cowtrace_start();
aroundTheLimit(fn () => null);
(new Fiber('aroundTheLimit'))->start(fn () => null);
echo copiesIn(cowtrace_report()), " copies\n";
?>
--EXPECT--
kept, magic kept, kept, suspended, inner kept, resumed, property, included, evaluated, refused; 4 alive
0 alive
kept, magic kept, kept, suspended, inner kept, resumed, property, included, evaluated, refused; 4 alive
0 alive
kept, magic kept, kept, suspended, inner kept, resumed, property, included, evaluated, refused; 4 alive
0 alive
38 copies
