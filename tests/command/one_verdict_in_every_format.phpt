--TEST--
Text, SARIF and check give the same verdict, and --sort orders the text
--FILE--
<?php

require __DIR__ . '/command.inc';

$site = fn (string $function, int $count, int $bytes, float $seconds): array
    => ['function' => $function, 'line' => $count, 'count' => $count, 'bytes' => $bytes, 'estimated_seconds' => $seconds, 'quadratic' => false];
$sites = [$site('large', 1, 900_000, 0.1), $site('slow', 2, 9000, 0.3), $site('often', 30, 900, 0.2)];
foreach (['completed', 'exception'] as $outcome) {
    save('report.json', measuredReportOf($sites, [], ['run' => ['outcome' => $outcome]]));
    $first = strtok(output('cowtrace report report.json'), "\n");
    ['verdict' => $codes, 'headline' => $headline] = json_decode(output('cowtrace report report.json --format sarif'), true)['runs'][0]['properties'];
    $inCheck = fn (string $budget): bool => in_array($first, explode("\n", output("cowtrace check report.json $budget")), true);
    echo implode(', ', $codes), ': ', json_encode([$first === "cowtrace: $headline", $inCheck('--max-bytes 1G'), $inCheck('--max-bytes 0')]), "\n";
}
foreach (['', '--sort bytes', '--sort count'] as $sort) {
    echo output("cowtrace report report.json $sort | grep -E '^ ' | grep -Eo '(large|slow|often)\(' | xargs");
}
?>
--EXPECT--
copy-time: [true,true,true]
failed, copy-time: [true,true,true]
slow( often( large(
large( slow( often(
often( slow( large(
