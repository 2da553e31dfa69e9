<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Syntax;

use Cowtrace\Failure;
use PhpParser\ErrorHandler;
use PhpParser\Lexer;
use PhpParser\Node;
use PhpParser\NodeTraverser;
use PhpParser\NodeVisitor;
use PhpParser\ParserFactory;

/** nikic/php-parser, 4 or 5: the system's copy or the project's. No autoloader but cowtrace's own runs. */
final class Parser
{
    private const COMPOSER_FOLDER = 'vendor/nikic/php-parser/lib/PhpParser';
    /** A class that only version 5 has. */
    private const MARK_OF_5 = 'PhpVersion.php';

    private static ?\PhpParser\Parser $parser = null;

    public static function isPresent(): bool
    {
        return self::whyMissing() === null;
    }

    public static function need(): void
    {
        $why = self::whyMissing();
        if ($why !== null) {
            throw new Failure($why);
        }
    }

    /**
     * Each node has its span, its `parent`, and for a name its `resolvedName`.
     *
     * @return array<Node>
     * @throws \PhpParser\Error
     */
    public static function parse(string $text): array
    {
        self::need();
        $nodes = self::$parser?->parse($text) ?? [];
        $traverser = new NodeTraverser();
        $traverser->addVisitor(new NodeVisitor\ParentConnectingVisitor());
        $traverser->addVisitor(new NodeVisitor\NameResolver(new ErrorHandler\Collecting(), ['replaceNodes' => false]));
        return $traverser->traverse($nodes);
    }

    private static function whyMissing(): ?string
    {
        if (self::$parser !== null) {
            return null;
        }
        $folder = self::folder();
        if ($folder === null) {
            return 'fix needs nikic/php-parser; install it with: '
                . (is_file('composer.json') || !is_file('/etc/debian_version')
                    ? 'composer require --dev nikic/php-parser' : 'sudo apt-get install php-parser');
        }
        foreach (['tokenizer', 'ctype'] as $name) {
            // Debian builds these as modules, which `php -n` leaves out.
            if (!extension_loaded($name) && !(function_exists('dl') && @dl($name))) {
                return "fix needs PHP's $name extension";
            }
        }
        // Trees are cycles, and stay to the end. The collector would go over them again and again.
        gc_disable();
        // A parser that is older than this PHP still works.
        error_reporting(error_reporting() & ~E_DEPRECATED);
        spl_autoload_register(static function (string $class) use ($folder): void {
            $file = $folder . strtr(substr($class, strlen('PhpParser')), '\\', '/') . '.php';
            if (str_starts_with($class, 'PhpParser\\') && is_file($file)) {
                require $file;
            }
        });
        $attributes = ['usedAttributes' => ['comments', 'startLine', 'endLine', 'startFilePos', 'endFilePos']];
        self::$parser = is_file("$folder/" . self::MARK_OF_5)
            ? (new ParserFactory())->createForHostVersion() // @phpstan-ignore method.notFound
            : new \PhpParser\Parser\Php7(new Lexer($attributes));
        return null;
    }

    /** The system's copy, unless only the project's knows the syntax of this PHP. */
    private static function folder(): ?string
    {
        // A PHP that Debian did not build does not have its libraries in the default path.
        $path = get_include_path() . (get_cfg_var('include_path') === false ? PATH_SEPARATOR . '/usr/share/php' : '');
        $system = preg_grep('~^/~', explode(PATH_SEPARATOR, $path)) ?: [];
        $folders = [...preg_replace('/$/D', '/PhpParser', $system), getcwd() . '/' . self::COMPOSER_FOLDER];
        $having = static fn (string $file): array
            => array_values(array_filter($folders, static fn (string $folder): bool => @is_file("$folder/$file")));
        return (PHP_VERSION_ID >= 80300 ? $having(self::MARK_OF_5)[0] ?? null : null)
            ?? $having('NodeVisitor/ParentConnectingVisitor.php')[0] ?? null;
    }
}
