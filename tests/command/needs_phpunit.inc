<?php

declare(strict_types=1);

$php = escapeshellarg(getenv('TEST_PHP_EXECUTABLE'));
$answer = shell_exec("$php -d include_path=/usr/share/php \$(command -v phpunit) --version </dev/null 2>&1");
if (preg_match('/the "(\w+)" extension is not available/', $answer ?? '', $missing)) {
    die("skip PHPUnit needs the extension $missing[1]");
}
