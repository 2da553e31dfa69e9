--TEST--
A file that has changed since the trace is not quoted; line endings and a byte order mark are no change
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

$file = scratchFolder() . '/job.php';
$code = "<?php\n\$list = range(1, 100);\nfor (\$i = 0; \$i < 9; \$i++) {\n\t\$copy = \$list; \$copy[] = 1;\n}\n";
file_put_contents($file, $code);
$report = cowtrace_measure(fn () => require $file);
$checksum = fn (string $file): array => ['file' => $file, 'checksum' => hash('crc32b', rtrim(file_get_contents($file)))];
var_dump($report['sources'] === [$checksum($file), $checksum(__FILE__)]);

$versions = [
    'as it was' => $code,
    'CRLF' => str_replace("\n", "\r\n", $code),
    'CR' => str_replace("\n", "\r", $code),
    'byte order mark' => "\u{FEFF}$code",
    'no last line end' => rtrim($code),
    'a line added' => str_replace("<?php\n", "<?php\n\n", $code),
    'emptied' => '',
    'removed' => null,
];
foreach ($versions as $name => $version) {
    $version === null ? unlink($file) : file_put_contents($file, $version);
    preg_match('/job\.php:4(.*)/', cowtrace_summary($report, sort: 'bytes'), $quoted);
    echo "$name: ", json_encode(cowtrace_source($report, $file, 4, 99)), $quoted[1], "\n";
}

file_put_contents($file, $code);
echo 'no checksum: ', cowtrace_source([], $file, -5, 1)['state'], "\n";
$report['sources'][] = ['file' => $file, 'checksum' => '00000000'];
echo 'merged from two versions: ', cowtrace_source($report, $file, 1, 1)['state'], "\n";
?>
--EXPECT--
bool(true)
as it was: {"state":"same","lines":{"4":"    $copy = $list; $copy[] = 1;","5":"}"}}  $copy = $list; $copy[] = 1;
CRLF: {"state":"same","lines":{"4":"    $copy = $list; $copy[] = 1;","5":"}"}}  $copy = $list; $copy[] = 1;
CR: {"state":"same","lines":{"4":"    $copy = $list; $copy[] = 1;","5":"}"}}  $copy = $list; $copy[] = 1;
byte order mark: {"state":"same","lines":{"4":"    $copy = $list; $copy[] = 1;","5":"}"}}  $copy = $list; $copy[] = 1;
no last line end: {"state":"same","lines":{"4":"    $copy = $list; $copy[] = 1;","5":"}"}}  $copy = $list; $copy[] = 1;
a line added: {"state":"changed","lines":[]}  (this file has changed since the trace)
emptied: {"state":"changed","lines":[]}  (this file has changed since the trace)
removed: {"state":"missing","lines":[]}
no checksum: unknown
merged from two versions: changed
