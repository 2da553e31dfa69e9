--TEST--
diff matches sites after lines have moved and the checkout is elsewhere
--FILE--
<?php

require __DIR__ . '/command.inc';

prepare('cp -r $SHOP one; cp -r $SHOP two; sed -i "s/^declare.*/&\n\n\n/" two/app.php two/src/* two/vendor/*/*');
prepare('cd one && cowtrace run -o ../one.json app.php');
prepare('cd two && cowtrace run -o ../two.json app.php');
show('cowtrace diff one.json two.json | tail -n +2');

echo "Run from another folder, with a file renamed:\n";
prepare('mv two/src/{Stock,Shelf}.php; sed -i s/Stock.php/Shelf.php/ two/app.php; cowtrace run -o two.json two/app.php');
show('cowtrace diff one.json two.json | tail -n +2');

echo "And with a variable renamed:\n";
prepare('sed -i s/numbers/values/ two/vendor/acme/lists.php; cd two && cowtrace run -o ../two.json app.php');
show('cowtrace diff one.json two.json | tail -n +2');
?>
--EXPECT--
> cowtrace diff one.json two.json | tail -n +2

No site changed.

Unchanged: 2 sites.
Run from another folder, with a file renamed:
> cowtrace diff one.json two.json | tail -n +2

No site changed.

Unchanged: 2 sites.
And with a variable renamed:
> cowtrace diff one.json two.json | tail -n +2

No site changed.

Unchanged: 2 sites.
