<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Printable;
use Cowtrace\Console\Quantity;
use Cowtrace\Report\Names;
use Cowtrace\Report\Paths;

/** SARIF 2.1.0, for annotations on pull requests: a result for each site, a rule for each cause. */
final class Sarif implements Format
{
    public const TOP = 100;

    private const ROOT = '%SRCROOT%';

    public function __construct(private readonly int $top)
    {
    }

    public function render(array $report): string
    {
        $root = $report['run']['root'];
        $sites = array_slice($report['sites'], 0, $this->top);
        $notes = $report['coverage']['notes'];
        if (count($sites) < count($report['sites'])) {
            $notes[] = 'Listed: the largest ' . count($sites) . ' of ' . count($report['sites']) . ' sites.';
        }
        $notify = static fn (string $note): array => ['level' => 'note', 'message' => self::message($note)];
        $rules = array_values(array_unique(array_map(self::ruleId(...), $sites)));
        $run = [
            'tool' => ['driver' => ['name' => 'cowtrace', 'rules' => array_map(self::rule(...), $rules)]],
            'invocations' => [
                ['executionSuccessful' => true, 'toolExecutionNotifications' => array_map($notify, $notes)],
            ],
            'results' => array_map(static fn (array $site): array => self::result($site, $root), $sites),
        ];
        if (str_starts_with($root ?? '', '/')) {
            $run['originalUriBaseIds'] = [self::ROOT => ['uri' => 'file://' . self::encode(rtrim($root, '/')) . '/']];
        }
        $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
        $log = ['$schema' => $schema, 'version' => '2.1.0', 'runs' => [$run]];
        return json_encode($log, Json::FLAGS | JSON_PRETTY_PRINT) . "\n";
    }

    /** @param array<string, mixed> $site */
    private static function ruleId(array $site): string
    {
        return Printable::line($site['cause'] ?: $site['kind']);
    }

    /** @return array<string, mixed> */
    private static function rule(string $id): array
    {
        $help = "PHP copied an array or a string here. The cause \"$id\" is in cowtrace's docs/causes.md.";
        return [
            'id' => $id,
            'shortDescription' => self::message('Copy: ' . strtr($id, '-', ' ')),
            'fullDescription' => self::message($help),
            'help' => self::message($help),
            'properties' => ['tags' => ['performance']],
        ];
    }

    /**
     * @param array<string, mixed> $site
     * @return array<string, mixed>
     */
    private static function result(array $site, ?string $root): array
    {
        $holders = implode(', ', array_unique(array_map(Names::holder(...), $site['holders'])));
        $text = Quantity::cost($site) . ' of ' . Names::operation($site)
            . ($site['quadratic'] ? ', growing with each one.' : '.')
            . ($holders === '' ? '' : " Also held by $holders.") . " {$site['advice']}";
        $related = [];
        foreach ($site['holders'] as $holder) {
            if ($holder['file'] !== null) {
                $message = self::message('Held by ' . Names::holder($holder) . '.');
                $related[] = ['id' => count($related), 'message' => $message] + self::location($holder, $root);
            }
        }
        return [
            'ruleId' => self::ruleId($site),
            'level' => match (true) {
                $site['exhausted_memory'] ?? false => 'error',
                $site['needed'] ?? false => 'note',
                default => 'warning',
            },
            'message' => self::message(rtrim($text)),
            'locations' => $site['file'] === null ? [] : [self::location($site, $root)],
            'relatedLocations' => $related,
            'properties' => ['bytes' => $site['bytes'], 'copies' => $site['count']],
        ];
    }

    /**
     * @param array{file: string, line: ?int} $place
     * @return array<string, mixed>
     */
    private static function location(array $place, ?string $root): array
    {
        $path = Paths::relative($place['file'], $root);
        $artifact = str_starts_with($path, '/')
            ? ['uri' => 'file://' . self::encode($path)]
            : ['uri' => self::encode($path), 'uriBaseId' => self::ROOT];
        $region = $place['line'] > 0 ? ['region' => ['startLine' => $place['line']]] : [];
        return ['physicalLocation' => ['artifactLocation' => $artifact] + $region];
    }

    private static function encode(string $path): string
    {
        return str_replace('%2F', '/', rawurlencode($path));
    }

    /**
     * In a SARIF message "{0}" is a placeholder and "[a](b)" is a link.
     *
     * @return array{text: string}
     */
    private static function message(string $text): array
    {
        return ['text' => strtr(Printable::line($text), ['{' => '{{', '}' => '}}', '](' => '] ('])];
    }
}
