--TEST--
Programs that only look like a pattern are not given its remedy
--FILE--
<?php
require __DIR__ . '/advice.inc';

foreach (['other_objects_rows', 'next_row', 'reused_template', 'insert_middle'] as $name) {
    showAdvice($name);
}
?>
--EXPECT--
other_objects_rows: changed-copy
  needed on a condition
next_row: changed-copy
  needed on a condition
reused_template: template-rows
  needed
insert_middle: string-insert
  collect-pieces variable=$tail origin=$page, if unread-until-complete
