<?php

// PHP_CodeSniffer checks a part of PHP-Parser against PSR-12. It makes very many small copies.
// apt: php-codesniffer php-parser

declare(strict_types=1);

require 'PHP/CodeSniffer/autoload.php';

$_SERVER['argv'] = [
    'phpcs',
    '-q',
    '--no-cache',
    '--standard=PSR12',
    '--report=source',
    '/usr/share/php/PhpParser/ParserAbstract.php',
    '/usr/share/php/PhpParser/Lexer.php',
];
$_SERVER['argc'] = count($_SERVER['argv']);
ob_start(static fn (string $output): string => preg_replace('/^Time: .*/m', '', $output));
(new PHP_CodeSniffer\Runner())->runPHPCS();
ob_end_flush();
