--TEST--
cowtrace_label() names the current report until a reset, and a label given to cowtrace_save() goes first
--FILE--
<?php
function saved(?string $label = null): ?string
{
    $path = cowtrace_save(tempnam(sys_get_temp_dir(), 'cow'), $label);
    $report = json_decode(file_get_contents($path), true);
    unlink($path);
    return $report['run']['label'];
}

cowtrace_start();
cowtrace_label('GET /');
cowtrace_label('GET /users/{id}');
var_dump(cowtrace_report()['run']['label'], saved(), saved('job'));
cowtrace_reset();
var_dump(saved());
cowtrace_label(str_repeat('x', 5000));
var_dump(strlen(saved()));
cowtrace_label('');
var_dump(saved());
?>
--EXPECT--
string(15) "GET /users/{id}"
string(15) "GET /users/{id}"
string(3) "job"
NULL
int(1024)
NULL
