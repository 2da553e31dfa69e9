<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Console\Printable;
use Cowtrace\Console\Quantity;
use Cowtrace\Report\Names;
use Cowtrace\Report\Paths;
use Cowtrace\Report\SiteList;
use Cowtrace\Report\Verdict;

/** SARIF 2.1.0, for annotations on pull requests: a result for each site and finding, a rule for each cause. */
final class Sarif implements Format
{
    public const TOP = 100;

    private const ROOT = '%SRCROOT%';
    private const FINDING = 'memory/';

    public function __construct(private readonly int $top)
    {
    }

    public function render(array $report): string
    {
        $root = $report['run']['root'];
        $verdict = Verdict::of($report);
        $sites = self::ranked($report, $verdict);
        $findings = $report['memory']['findings'] ?? [];
        $fixes = new SarifFixes($report, static fn (string $file): array => self::artifact($file, $root));
        $results = [];
        $listed = array_slice($sites, 0, $this->top, true);
        ksort($listed);
        foreach ($listed as $site) {
            $results[] = self::site($site, self::anchor($site, $report), $root) + $fixes->of($site);
        }
        foreach (array_slice($findings, 0, $this->top) as $finding) {
            $leak = $finding['kind'] === 'leak';
            $inVerdict = in_array($leak ? 'leak' : 'memory', $verdict['verdict'] ?? [], true);
            $place = $leak || $finding['file'] === null ? $finding['stored_at'] ?? $finding : $finding;
            $place = $finding['loop_at'] ?? $place;
            $results[] = self::finding($finding, $inVerdict, self::anchor($place, $report), $root)
                + $fixes->of($finding);
        }
        $notes = $report['coverage']['notes'];
        // GitHub refuses the whole file for one result without a location.
        foreach ($results as $index => $result) {
            if ($result['locations'] === []) {
                $notes[] = 'In no file: ' . strtr($result['message']['text'], ['{{' => '{', '}}' => '}']);
                unset($results[$index]);
            }
        }
        foreach (['sites' => $sites, 'findings' => $findings] as $name => $rows) {
            if (count($rows) > $this->top) {
                $notes[] = "Listed: the costliest $this->top of " . count($rows) . " $name.";
            }
        }
        $rules = array_values(array_unique(array_column($results, 'ruleId')));
        $run = [
            'tool' => ['driver' => ['name' => 'cowtrace', 'rules' => array_map(self::rule(...), $rules)]],
            'columnKind' => 'utf16CodeUnits',
            'results' => array_values($results),
            'invocations' => [self::invocation($verdict, $notes)],
            'properties' => ['verdict' => $verdict['verdict'], 'headline' => Printable::line($verdict['headline'])],
        ];
        if (str_starts_with($root ?? '', '/')) {
            $run['originalUriBaseIds'] = [self::ROOT => ['uri' => 'file://' . self::encode(rtrim($root, '/')) . '/']];
        }
        $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
        $log = ['$schema' => $schema, 'version' => '2.1.0', 'runs' => [$run]];
        return json_encode($log, Json::FLAGS | JSON_PRETTY_PRINT) . "\n";
    }

    /**
     * The sites of both lists in the summary's order, under keys in the report's. A built-in that only
     * does its job is no result.
     *
     * @param array<string, mixed> $report
     * @param array<string, mixed> $verdict
     * @return array<int, array<string, mixed>>
     */
    private static function ranked(array $report, array $verdict): array
    {
        $sites = [...$report['sites'], ...SiteList::Derived->in($report)];
        $order = [];
        foreach ($verdict['ranking'] ?? [] as ['list' => $list, 'index' => $index]) {
            $order[$index + ($list === 'sites' ? 0 : count($report['sites']))] = [];
        }
        $isResult = static fn (array $site): bool
            => $site['kind'] !== 'derived' || !($site['needed'] ?? false) || ($site['exhausted_memory'] ?? false);
        return array_filter(array_replace($order, $sites), $isResult);
    }

    /**
     * @param array<string, mixed> $verdict
     * @param list<string> $notes
     * @return array<string, mixed>
     */
    private static function invocation(array $verdict, array $notes): array
    {
        // A notification's level is about the analysis. By section 3.20.21 of the standard, "error" says
        // that the run failed and its results are incomplete.
        $level = Verdict::endedEarly($verdict['verdict'] ?? []) ? 'error' : 'note';
        $notifications = [];
        $texts = [$verdict['headline'], ...array_column($verdict['reasons'], 'text')];
        foreach (array_unique(array_filter($texts)) as $text) {
            $notifications[] = ['level' => $level, 'message' => self::message($text)];
        }
        foreach ($notes as $note) {
            $notifications[] = ['level' => 'note', 'message' => self::message($note)];
        }
        return ['executionSuccessful' => $level !== 'error', 'toolExecutionNotifications' => $notifications];
    }

    /**
     * Where a result is shown: at its own line, or else at the nearest caller that is in a file, or else
     * at the script.
     *
     * @param array<string, mixed> $row a site or a finding
     * @param array<string, mixed> $report
     * @return array{file: ?string, line: ?int}
     */
    private static function anchor(array $row, array $report): array
    {
        $frame = static fn (int $index): array => $report['frames'][$index];
        $callers = array_map($frame, $row['stacks'][0]['frames'] ?? []);
        $script = (string) $report['run']['script'];
        foreach ([$row, ...$callers, ['file' => $script, 'line' => null]] as $place) {
            if (Paths::physical($place) !== null) {
                return ['file' => $place['file'], 'line' => $place['line']];
            }
        }
        return ['file' => null, 'line' => null];
    }

    /** @return array<string, mixed> */
    private static function rule(string $id): array
    {
        $isFinding = str_starts_with($id, self::FINDING);
        $name = $isFinding ? substr($id, strlen(self::FINDING)) : $id;
        $help = $isFinding
            ? "Memory that was allocated here could be saved. The finding \"$name\" is in cowtrace's docs/memory.md."
            : "PHP copied an array or a string here. The cause \"$name\" is in cowtrace's docs/causes.md.";
        return [
            'id' => $id,
            'shortDescription' => self::message(($isFinding ? 'Memory: ' : 'Copy: ') . strtr($name, '-', ' ')),
            'fullDescription' => self::message($help),
            'help' => self::message($help),
            'properties' => ['tags' => ['performance']],
        ];
    }

    /**
     * @param array<string, mixed> $site
     * @param array{file: ?string, line: ?int} $anchor
     * @return array<string, mixed>
     */
    private static function site(array $site, array $anchor, ?string $root): array
    {
        $names = Names::holders($site);
        $text = Quantity::cost($site) . ' of ' . Names::operation($site)
            . ($site['quadratic'] ? ', growing with each one.' : '.')
            . ($names === [] ? '' : ' Also held by ' . implode(', ', array_unique($names)) . '.')
            . " {$site['advice']}";
        $related = [];
        foreach ($site['holders'] as $index => $holder) {
            foreach (self::locations($holder, $root) as $location) {
                $message = self::message("Held by $names[$index].");
                $related[] = ['id' => count($related), 'message' => $message] + $location;
            }
        }
        $level = match (true) {
            $site['exhausted_memory'] ?? false => 'error',
            $site['needed'] ?? false => 'note',
            default => 'warning',
        };
        $text = rtrim($text) . self::aside($site, $root);
        return self::result($site['cause'] ?: $site['kind'], $level, $text, $anchor, $root) + [
            'relatedLocations' => $related,
            'properties' => [
                'bytes' => $site['bytes'], 'copies' => $site['count'], 'seconds' => $site['estimated_seconds'],
            ],
        ];
    }

    /**
     * @param array<string, mixed> $finding
     * @param array{file: ?string, line: ?int} $anchor
     * @return array<string, mixed>
     */
    private static function finding(array $finding, bool $inVerdict, array $anchor, ?string $root): array
    {
        $text = Quantity::size($finding['bytes']) . ($finding['kind'] === 'leak' ? ' leaked.' : ' could be saved.')
            . " {$finding['cause']} {$finding['advice']}";
        $text = rtrim($text) . self::aside($finding, $root);
        return self::result(self::FINDING . $finding['kind'], $inVerdict ? 'warning' : 'note', $text, $anchor, $root)
            + ['properties' => ['bytes' => $finding['bytes'], 'count' => $finding['count']]];
    }

    /**
     * Names code that is in no file of its own.
     *
     * @param array<string, mixed> $place
     */
    private static function aside(array $place, ?string $root): string
    {
        $indirect = $place['file'] !== null && $place['file'] !== (Paths::physical($place)['file'] ?? null);
        return $indirect ? ' The code is at ' . Paths::place($place, $root) . '.' : '';
    }

    /**
     * @param array{file: ?string, line: ?int} $place
     * @return array<string, mixed>
     */
    private static function result(string $rule, string $level, string $text, array $place, ?string $root): array
    {
        return [
            'ruleId' => Printable::line($rule),
            'level' => $level,
            'message' => self::message($text),
            'locations' => self::locations($place, $root),
        ];
    }

    /**
     * @param array{file: ?string, line: ?int} $place
     * @return list<array<string, mixed>> none where the code is in no file
     */
    private static function locations(array $place, ?string $root): array
    {
        $place = Paths::physical($place);
        if ($place === null) {
            return [];
        }
        $region = $place['line'] > 0 ? ['region' => ['startLine' => $place['line']]] : [];
        return [['physicalLocation' => ['artifactLocation' => self::artifact($place['file'], $root)] + $region]];
    }

    /** @return array<string, string> */
    private static function artifact(string $file, ?string $root): array
    {
        $path = Paths::relative($file, $root);
        return str_starts_with($path, '/')
            ? ['uri' => 'file://' . self::encode($path)]
            : ['uri' => self::encode($path), 'uriBaseId' => self::ROOT];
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
