<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\Printable;
use Cowtrace\Console\Stream;
use Cowtrace\Console\Style;
use Cowtrace\Failure;
use Cowtrace\Format\Changes;
use Cowtrace\Format\Text;
use Cowtrace\Report\Budget;
use Cowtrace\Report\Comparison;
use Cowtrace\Report\Excused;
use Cowtrace\Report\Inputs;
use Cowtrace\Report\SiteList;
use Cowtrace\Report\Verdict;

final class Check implements Command
{
    private const TOLERANCE = 5.0;

    public function help(): string
    {
        return <<<'TEXT'
            usage: cowtrace check FILE [OPTIONS]

            Holds a saved report against one or more budgets. Exits 0 within them all; otherwise shows
            the sites that did it and exits 1.

              --max-bytes SIZE     The most that may be copied, such as 4096, 10M or "1.5 GiB".
              --max-copies N       The most copies that may be made.
              --max-peak SIZE      The most memory that may be in use at once.
              --baseline FILE      An earlier report, whose total bytes may be passed by the tolerance.
              --tolerance PERCENT  5 by default.
              --derived            Count derived values too, in bytes, copies and the baseline.
              --ignore FILE        Leave out the sites that this report has. May be repeated.
              --top N              How many sites to list on failure; 10 by default.

            TEXT . View::HELP . <<<'TEXT'

            examples:
              cowtrace check report.json --max-bytes 10M
              cowtrace check branch.json --baseline main.json --tolerance 2
              cowtrace check report.json --ignore accepted.json --max-bytes 1M --max-peak 64M

            TEXT;
    }

    public function options(): array
    {
        return [
            '--max-bytes', '--max-copies', '--max-peak', '--baseline', '--tolerance', '--derived', '--ignore', '--top',
            ...View::OPTIONS,
        ];
    }

    public function execute(Arguments $arguments): int
    {
        [$name] = $arguments->operands('one report', 1, 1);
        $maxBytes = $arguments->size('--max-bytes');
        $maxCopies = $arguments->count('--max-copies');
        $maxPeak = $arguments->size('--max-peak');
        $baseline = $arguments->value('--baseline');
        $tolerance = $arguments->percent('--tolerance');
        $derived = $arguments->has('--derived');
        $top = $arguments->count('--top') ?? Text::TOP;
        if ($baseline === null && $tolerance !== null) {
            throw $arguments->misuse('--tolerance needs --baseline');
        }
        $countsCopies = ($maxBytes ?? $maxCopies ?? $baseline) !== null;
        if (!$countsCopies && $maxPeak === null) {
            throw $arguments->misuse('check needs --max-bytes, --max-copies, --max-peak or --baseline');
        }
        $view = new View($arguments);
        $read = static fn (string $name): array => $view->of(Inputs::load([$name]));
        $accepted = array_map($read, $arguments->values('--ignore'));
        $load = static fn (string $name): array => array_reduce(
            $accepted,
            Excused::withoutAccepted(...),
            $countsCopies ? self::countable($name, $read($name), $derived) : $read($name)
        );
        $report = $load($name);
        $counted = Excused::withoutClosureTables($report);
        $output = Stream::output();

        // By the order in which the summary shows the sites that broke each.
        $budgets = array_filter([
            'bytes' => $maxBytes === null ? null : Budget::ofBytes($counted, $maxBytes, $derived),
            'count' => $maxCopies === null ? null : Budget::ofCopies($counted, $maxCopies, $derived),
            'time' => $maxPeak === null ? null : Budget::ofPeak(self::peak($name, $report), $maxPeak),
        ]);
        $sort = array_key_first(array_filter($budgets, static fn (Budget $budget): bool => !$budget->holds));
        $summary = $sort === null
            ? ''
            : "\n" . (new Text($top, $output->palette(), $sort, $derived || $sort === 'time'))->render($counted);
        $notes = $summary === '' ? self::remarks($report) : [];
        $growth = '';
        if ($baseline !== null) {
            $before = $load($baseline);
            $budgets[] = $budget = Budget::ofBaseline($report, $before, $tolerance ?? self::TOLERANCE, $derived);
            foreach (SiteList::counted($derived) as $list) {
                $comparison = new Comparison($before, $report, $list);
                $growth .= $budget->holds ? '' : (new Changes($comparison, $top, $output->palette()))->growth();
            }
            $notes = [...$notes, ...$comparison->caveats()];
        }
        self::show($output, $budgets, $notes, $growth . $summary);
        return Budget::allHold($budgets) ? 0 : 1;
    }

    /**
     * Refuses a report on which a budget would hold only because its run could not see.
     *
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    private static function countable(string $name, array $report, bool $derived): array
    {
        if ($report['coverage']['arrays'] === 'none') {
            throw new Failure("$name cannot be checked: its run could not see array copies; trace in the full mode");
        }
        if ($derived && SiteList::Derived->total($report) === null) {
            throw new Failure("$name cannot be checked with --derived: its derived values were not measured");
        }
        return $report;
    }

    /** @param array<string, mixed> $report */
    private static function peak(string $name, array $report): int
    {
        return $report['run']['peak_bytes']
            ?? throw new Failure("$name cannot be checked with --max-peak: its peak was not measured");
    }

    /**
     * @param array<string, mixed> $report
     * @return list<string> what a summary would have said: the report's verdict if it has one, and the notes
     */
    private static function remarks(array $report): array
    {
        ['verdict' => $codes, 'headline' => $headline] = Verdict::of($report);
        $shown = $codes && array_key_exists('verdict', $report);
        return [...$shown ? ["cowtrace: $headline"] : [], ...$report['coverage']['notes']];
    }

    /**
     * @param array<Budget> $budgets
     * @param list<string> $notes
     */
    private static function show(Stream $output, array $budgets, array $notes, string $details): void
    {
        foreach ($budgets as $budget) {
            $verdict = $budget->holds ? [Style::Green, 'OK'] : [Style::Red, 'FAILED'];
            $output->write($output->palette()->paint(...$verdict) . ": $budget->sentence\n");
        }
        foreach ($notes as $note) {
            $output->write(Printable::line($note) . "\n");
        }
        $output->write($details);
    }
}
