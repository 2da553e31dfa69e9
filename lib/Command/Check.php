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
use Cowtrace\Report\Inputs;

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
              --baseline FILE      An earlier report, whose total bytes may be passed by the tolerance.
              --tolerance PERCENT  5 by default.
              --top N              How many sites to list on failure; 10 by default.

            TEXT . View::HELP . <<<'TEXT'

            examples:
              cowtrace check report.json --max-bytes 10M
              cowtrace check branch.json --baseline main.json --tolerance 2

            TEXT;
    }

    public function options(): array
    {
        return ['--max-bytes', '--max-copies', '--baseline', '--tolerance', '--top', ...View::OPTIONS];
    }

    public function execute(Arguments $arguments): int
    {
        [$name] = $arguments->operands('one report', 1, 1);
        $maxBytes = $arguments->size('--max-bytes');
        $maxCopies = $arguments->count('--max-copies');
        $baseline = $arguments->value('--baseline');
        $tolerance = $arguments->percent('--tolerance');
        $top = $arguments->count('--top') ?? Text::TOP;
        if ($baseline === null && $tolerance !== null) {
            throw $arguments->misuse('--tolerance needs --baseline');
        }
        if (($maxBytes ?? $maxCopies ?? $baseline) === null) {
            throw $arguments->misuse('check needs --max-bytes, --max-copies or --baseline');
        }
        $view = new View($arguments);
        $report = $view->of(self::load($name));
        $output = Stream::output();

        $budgets = array_filter([
            $maxBytes === null ? null : Budget::ofBytes($report, $maxBytes),
            $maxCopies === null ? null : Budget::ofCopies($report, $maxCopies),
        ]);
        $details = Budget::allHold($budgets) ? '' : "\n" . (new Text($top, $output->palette()))->render($report);
        $notes = $details === '' ? $report['coverage']['notes'] : [];
        if ($baseline !== null) {
            $comparison = new Comparison($view->of(self::load($baseline)), $report);
            $budgets[] = $budget = Budget::ofBaseline($report, $comparison->before, $tolerance ?? self::TOLERANCE);
            $notes = [...$notes, ...$comparison->caveats()];
            $changes = new Changes($comparison, $top, $output->palette());
            $details = ($budget->holds ? '' : $changes->growth()) . $details;
        }
        self::show($output, $budgets, $notes, $details);
        return Budget::allHold($budgets) ? 0 : 1;
    }

    /** @return array<string, mixed> */
    private static function load(string $name): array
    {
        $report = Inputs::load([$name]);
        if ($report['coverage']['arrays'] === 'none') {
            throw new Failure("$name cannot be checked: its run could not see array copies; trace in the full mode");
        }
        return $report;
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
