--TEST--
cowtrace.label labels what goes to cowtrace.output, unless cowtrace_save() is given a label
--FILE--
<?php
require __DIR__ . '/automatic.inc';

$labels = fn (array $reports) => print(json_encode(array_map(fn (array $report) => $report['run']['label'], $reports)) . "\n");
$code = 'cowtrace_save(); cowtrace_save(label: "job"); cowtrace_save("elsewhere.json");';
$labels(traceAutomatically($code, ['cowtrace.label="import 100%% %x%m%u"'], '%n.json'));
$labels(traceAutomatically('', ['cowtrace.label="%m %u"']));
?>
--EXPECT--
status 0
{"1.json":"import 100% %x","2.json":"job","4.json":"import 100% %x","elsewhere.json":null}
status 0
{"report.json":null}
