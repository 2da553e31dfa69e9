<?php

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

/**
 * The program of a seed: a random body, then one or two scenes. A seed gives the same source on PHP
 * versions with the same language. Each program has its own namespace, so that many can run in one process.
 */
final class Program
{
    /** Where the body runs: its declaration, the code that runs it, and how it suspends itself. */
    private const SCOPES = [
        'top level' => ['', '@body', ''],
        'function' => ['function body() {@body}', 'body(); body();', ''],
        'method' => ['final class Child extends Own { function body() {@body} }', '(new Child())->body();', ''],
        'closure' => ['', '$body = function () {@body}; $body(); $body();', ''],
        'generator' => [
            'function body() { yield;@body}',
            'foreach (body() as $yielded) { echo "yielded\n"; }',
            'yield @any;',
        ],
        'fiber' => [
            'function body() {@body}',
            'for ($fiber = new \Fiber(body(...)), $fiber->start(); $fiber->isSuspended(); $sent = $fiber->resume());',
            '\Fiber::suspend(@any);',
        ],
    ];

    private const DECLARATIONS = <<<'PHP'
        class Own {
        const ROWS = [1, 'k0' => [2, 3]], WORD = 'constant';
        public $rows, $defaults = [1, 2], $word = 'default';
        public static $plain = [7], $text = 'static', $subject, $holder0, $holder1;
        public static array $typed = self::ROWS;
        }
        function remember($value) { static $remembered; $remembered = $value; }
        PHP;

    public static function source(int $seed): string
    {
        mt_srand($seed);
        $scope = Grammar::pick(array_keys(self::SCOPES));
        [$declaration, $call, $pause] = self::SCOPES[$scope];
        $body = ['@body' => "\n" . (new Body($scope === 'method', $pause))->source() . "\n"];

        $code = implode("\n", [
            'Runner::begin();',
            self::DECLARATIONS,
            ...Dialect::additions('declarations'),
            strtr($declaration, $body),
            "function scene() {\n" . Scene::source(false) . "\n" . Scene::newer() . "\n}",
            "try {\n" . strtr($call, $body) . "\n} catch (\\Throwable \$e) { caught(\$e); }",
            'on_error(null);',
            'scene();',
            mt_rand(0, 2) === 0 ? Scene::source(true) : '',
            $seed % 20 === 0 ? Growth::source() : '',
        ]);

        return "<?php\nnamespace Program$seed;\n" . self::imports($code) . self::indented($code);
    }

    /** A call to a built-in compiles to other opcodes once it is imported, so half of the programs do that. */
    private static function imports(string $code): string
    {
        preg_match_all('/(?<![\w\\\\>:$])[a-z_]+(?=\()/', $code, $calls);
        $called = array_unique($calls[0]);
        $helpers = array_filter($called, fn (string $name): bool => function_exists(__NAMESPACE__ . "\\$name"));
        $builtins = mt_rand(0, 1) === 1 ? array_filter($called, function_exists(...)) : [];

        return 'use ' . __NAMESPACE__ . "\\{Box, Interruption, Lender, Magic, Noisy, Offsets, Runner, Skipped};\n"
            . 'use function ' . __NAMESPACE__ . '\{' . implode(', ', $helpers) . "};\n"
            . ($builtins === [] ? '' : 'use function ' . implode(', ', $builtins) . ";\n");
    }

    private static function indented(string $code): string
    {
        $depth = 0;
        $indented = '';
        foreach (preg_split('/\s*\n\s*/', $code, flags: PREG_SPLIT_NO_EMPTY) as $line) {
            $after = $depth + substr_count($line, '{') - substr_count($line, '}');
            $indented .= str_repeat('    ', $line[0] === '}' ? $depth - 1 : $depth) . "$line\n";
            $depth = $after;
        }

        return $indented;
    }
}
