--TEST--
A setting that is written where it has no effect is logged, once for each worker
--FILE--
<?php
require __DIR__ . '/server.inc';

function logged(string $where, array $ini = [], array $pool = [], array $parameters = [], string $userIni = ''): void
{
    $site = scratchFolder();
    touch("$site/errors");
    touch("$site/empty.php");
    file_put_contents("$site/.user.ini", $userIni);
    $server = new Fpm(["error_log=$site/errors", ...str_replace('SITE', $site, $ini)], $pool);
    $server->send("$site/empty.php", $parameters)();
    $server->send("$site/empty.php", $parameters)();
    echo "$where: ", preg_replace('/^\[.*?\] |\. Set it .*/m', '', file_get_contents("$site/errors")) ?: "nothing\n";
}

logged('pool', pool: ['php_admin_value[cowtrace.mode] = light']);
logged('pool, as it is anyway', pool: ['php_admin_value[cowtrace.mode] = full']);
logged('section', ini: ['[PATH=SITE]', 'cowtrace.probe=0']);
logged('.user.ini', userIni: 'cowtrace.output=report.json');
logged('request', parameters: ['PHP_ADMIN_VALUE' => 'cowtrace.label=mine']);
?>
--EXPECTF--
pool: cowtrace: cowtrace.mode only counts when PHP starts, %s
pool, as it is anyway: nothing
section: cowtrace: cowtrace.probe only counts when PHP starts, %s
.user.ini: cowtrace: cowtrace.output is ignored in a .user.ini, %s
request: cowtrace: cowtrace.label is ignored in a .user.ini, a .htaccess or a request's parameters
