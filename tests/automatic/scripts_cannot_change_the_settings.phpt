--TEST--
A script cannot change the mode, the probe, the output or the sample rate
--FILE--
<?php
require __DIR__ . '/automatic.inc';

printCopies(traceAutomatically('
    foreach (["mode" => "off", "probe" => "0", "output" => "other.json", "sample_rate" => "0"] as $name => $value) {
        $result = ini_set("cowtrace.$name", $value);
        ini_restore("cowtrace.$name");
        echo $name, ": ", var_export($result, true), ", ", ini_get("cowtrace.$name"), "\n";
    }
    copyTimes(1);
'));
?>
--EXPECT--
mode: false, full
probe: false, 1
output: false, report.json
sample_rate: false, 1
status 0
report.json: 1 copies
