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
other_objects_rows: changed-copy, needed
  $rows is a changed copy, and $defaults->rows keeps the original. The copy is needed, unless the original is of no further use.
next_row: changed-copy, needed
  $row is a changed copy, and $this->rows[$i] keeps the original. The copy is needed, unless the original is of no further use.
reused_template: template-rows, needed, proved
  Each $id starts as $this->template in Hydrator::row(), which the next one needs again, so the copy is needed.
insert_middle: string-insert
  $page is cut into parts and joined again to change its middle, which copies all of it each time. If it is not read whole in between, keep it as an array of pieces, insert there, and implode() them once.
