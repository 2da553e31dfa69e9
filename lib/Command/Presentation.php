<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\Destination;
use Cowtrace\Console\FileName;
use Cowtrace\Console\OutputFile;
use Cowtrace\Failure;
use Cowtrace\Format;

/** The options that say in which format a report is shown, and where. */
final class Presentation
{
    public const OPTIONS = ['--output', '--format', '--top', '--weight', ...View::OPTIONS];
    public const HELP = <<<'TEXT'
          -o, --output FILE    Write the report to FILE; - is standard output. A name that ends in
                               .json, .html, .callgrind, .folded or .sarif chooses the format.
          --format FORMAT      text (the default), json, html, callgrind, folded or sarif.
          --top N              How many sites to list: 10 in text, 100 in html and sarif.
          --weight WEIGHT      What folded stacks add up: bytes (the default) or count.

        TEXT . View::HELP;

    private const FORMATS = ['text', 'json', 'html', 'callgrind', 'folded', 'sarif'];

    public readonly ?string $output;
    private readonly View $view;
    private readonly Destination $destination;
    private readonly Format\Format $format;

    /**
     * Checks all the options, so that nothing is found wrong after a long run.
     *
     * @param list<string> $inputs files that the output must not replace
     */
    public function __construct(Arguments $arguments, Destination $default, array $inputs)
    {
        $this->output = $arguments->value('--output');
        foreach ($this->output === null ? [] : $inputs as $input) {
            if (FileName::same($input, $this->output)) {
                throw new Failure("--output would replace the input, $input");
            }
        }
        $this->view = new View($arguments);
        $top = $arguments->count('--top');
        $weight = $arguments->choice('--weight', ['bytes', 'count']) ?? 'bytes';
        $name = $arguments->choice('--format', self::FORMATS)
            ?? strtolower(pathinfo($this->output ?? '', PATHINFO_EXTENSION));
        $this->destination = $this->output === null ? $default : OutputFile::named($this->output);
        $this->format = match ($name) {
            'json' => new Format\Json(),
            'html', 'htm' => new Format\Html($top ?? Format\Html::TOP),
            'callgrind' => new Format\Callgrind(),
            'folded' => new Format\Folded($weight),
            'sarif' => new Format\Sarif($top ?? Format\Sarif::TOP),
            default => new Format\Text($top ?? Format\Text::TOP, $this->destination->palette()),
        };
    }

    /** @param array<string, mixed> $report */
    public function show(array $report): void
    {
        $this->destination->write($this->format->render($this->view->of($report)));
    }
}
