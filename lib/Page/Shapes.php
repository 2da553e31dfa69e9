<?php

declare(strict_types=1);

namespace Cowtrace\Page;

/**
 * The parts of a report that the page reads, for static analysis. Report\Schema has checked them.
 *
 * @phpstan-type Place array{file: ?string, line: ?int, function?: ?string}
 * @phpstan-type Frame array{file: ?string, line: ?int, function: ?string}
 * @phpstan-type Stack array{frames: list<int>, native?: list<int>, count?: int, bytes: int, cut?: bool}
 * @phpstan-type Path array{
 *     callers: list<int>, frames?: list<int>, native?: list<int>, count: int, bytes: int, seconds: float, cut: bool
 * }
 * @phpstan-type Holder array{
 *     kind: string, name: ?string, file: ?string, line: ?int, function?: ?string, earlier?: bool
 * }
 * @phpstan-type Remedy array{id: string, conditions: list<string>, condition_texts?: ?list<string>}
 * @phpstan-type Site array{
 *     file: ?string, line: ?int, function: ?string, type: string, kind: string, via: string, variable: ?string,
 *     count: int, bytes: int, max_bytes: int, estimated_seconds: float, live_bytes?: ?int,
 *     stacks: list<Stack>, holders: list<Holder>, cause: ?string, advice: ?string, charged_from?: ?Place,
 *     needed?: bool, proved?: ?bool, quadratic: bool, repeated?: ?bool, exhausted_memory?: bool, remedy?: ?Remedy
 * }
 * @phpstan-type Line array{
 *     file: ?string, line: ?int, function: ?string, via?: ?string, bytes: int, blocks: int, stacks: list<Stack>,
 *     charged_from?: ?Place
 * }
 * @phpstan-type Retainer array{
 *     role?: ?string, parts?: ?list<array{kind: string, text?: ?string}>, made_at?: ?Place,
 *     name: string, kind: string, function?: ?string, class?: ?string, parent: ?int, count: ?int, bytes: int,
 *     shared?: ?bool
 * }
 * @phpstan-type Stored array{file: ?string, line: ?int, function?: ?string, stacks?: ?list<array{frames: list<int>}>}
 * @phpstan-type Finding array{
 *     kept_by?: ?string, stored_at?: ?Stored, closure?: ?Place, in_leak?: ?bool, limit_seconds?: ?float,
 *     enabled_at?: ?Place, loop_at?: ?Place, tentative?: ?bool,
 *     kind: string, bytes: int, count: int, file: ?string, line: ?int, function?: ?string, retainer: ?int,
 *     cause: ?string, advice: ?string, remedy?: ?Remedy
 * }
 * @phpstan-type Heap array{
 *     peak_bytes: ?int, limit_bytes?: ?int, file?: ?string, line?: ?int, lines: list<Line>, pictured_bytes?: ?int,
 *     explained_bytes?: ?int, garbage_bytes?: ?int, retainers: list<Retainer>, findings: list<Finding>,
 *     pictured_at?: ?array{cpu_seconds: float}, timeline?: ?list<array{cpu_seconds: float, low: int, high: int}>,
 *     history?: ?array{cpu_seconds: list<float>, paths: list<array{path: string, bytes: list<int>}>}
 * }
 * @phpstan-type Process array{
 *     script: ?string, parent: ?int, outcome: ?string, cpu_seconds: ?float, peak_bytes: ?int, copies: int, bytes: int
 * }
 * @phpstan-type Label array{
 *     label: ?string, requests: int, cpu_seconds: ?float, avoidable_seconds: ?float, peak_bytes: ?int, copies: int,
 *     bytes: int, others?: ?bool
 * }
 * @phpstan-type Report array{
 *     php: string, processes?: ?list<Process>, labels?: ?list<Label>,
 *     run: array{
 *         script: ?string, label: ?string, sapi: string, mode: string, opcache: bool, started: ?float,
 *         seconds: float, requests: int, root: ?string, cpu_seconds?: ?float, outcome?: ?string, peak_bytes?: ?int,
 *         overhead_cpu_seconds?: ?float, unseen_cpu_seconds?: ?float
 *     },
 *     coverage: array{arrays: string, lines: string, notes: list<string>},
 *     totals: array{
 *         copies: int, bytes: int, estimated_seconds: float, dropped_copies: int, dropped_bytes: int,
 *         derived_copies?: ?int, derived_bytes?: ?int, derived_seconds?: ?float
 *     },
 *     frames: list<Frame>, sites: list<Site>, derived?: ?list<Site>, memory?: ?Heap,
 *     collector?: ?array{runs: int, seconds: float, freed: int},
 *     sources?: ?list<array{file: string, checksum: mixed}>
 * }
 * @phpstan-type Reference array{list: 'sites'|'derived', index: int}
 * @phpstan-type Reason array{code: string, text: string, sites: list<Reference>, findings: list<int>}
 * @phpstan-type Verdict array{
 *     verdict: list<string>, headline: string, sentences: list<string>, measured: string, reasons: list<Reason>,
 *     ranking: list<array{list: 'sites'|'derived', index: int, worth: bool}>
 * }
 */
interface Shapes
{
}
