--TEST--
Built-ins that see each value once are listed, and not blamed, however long they take
--FILE--
<?php
require __DIR__ . '/costs.inc';

foreach (['one_pass', 'new_documents', 'longer_documents', 'same_size_blocks', 'one_helper'] as $name) {
    checkControl("control_$name", 0.1);
}
?>
--EXPECT--
control_one_pass: verdict []; array_map array_unique; blamed: none
control_new_documents: verdict []; array_reverse base64_encode implode str_replace; blamed: none
control_longer_documents: verdict []; str_replace ucwords wordwrap; blamed: none
control_same_size_blocks: verdict []; str_rot13 strrev strtoupper; blamed: none
control_one_helper: verdict []; str_replace; blamed: none
