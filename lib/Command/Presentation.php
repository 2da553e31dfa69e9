<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\Destination;
use Cowtrace\Console\FileName;
use Cowtrace\Console\OutputFile;
use Cowtrace\Failure;
use Cowtrace\Format;
use Cowtrace\Php\Extension;

/** The options that say in which format a report is shown, and where. */
final class Presentation
{
    public const OPTIONS = ['--output', '--format', '--top', '--sort', '--weight', '--derived', ...View::OPTIONS];
    public const HELP = <<<'TEXT'
          -o, --output FILE    Write the report to FILE; - is standard output. A name that ends in
                               .json, .html, .callgrind, .folded, .pprof or .sarif chooses the format.
          --format FORMAT      text (the default), json, html, callgrind, folded, pprof or sarif.
          --top N              How many sites to list: 10 in text, 100 in sarif, all in html.
          --sort ORDER         The order in text and html: time (the default), bytes or count.
          --weight WEIGHT      What folded stacks add up: bytes (the default), count or time.
          --derived            Count derived values too in callgrind, folded and pprof.

        TEXT . View::HELP;

    private const FORMATS = ['text', 'json', 'html', 'callgrind', 'folded', 'pprof', 'sarif'];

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
        $weight = $arguments->choice('--weight', ['bytes', 'count', 'time']) ?? 'bytes';
        $sort = $arguments->choice('--sort', ['time', 'bytes', 'count']) ?? 'time';
        $derived = $arguments->has('--derived');
        $name = $arguments->choice('--format', self::FORMATS) ?? self::formatOf($this->output ?? '');
        if (in_array($name, ['html', 'htm'], true)) {
            Extension::need();
        }
        $this->destination = $this->output === null ? $default : OutputFile::named($this->output);
        $this->format = match ($name) {
            'json' => new Format\Json(),
            'html', 'htm' => new Format\Html($top, $sort),
            'callgrind' => new Format\Callgrind($derived),
            'folded' => new Format\Folded($weight, $derived),
            'pprof' => new Format\Pprof($derived),
            'sarif' => new Format\Sarif($top ?? Format\Sarif::TOP),
            default => new Format\Text($top ?? Format\Text::TOP, $this->destination->palette(), $sort),
        };
    }

    public function showsEvents(): bool
    {
        return $this->format instanceof Format\Json;
    }

    /** @param array<string, mixed> $report */
    public function show(array $report): void
    {
        $this->destination->write($this->format->render($this->view->of($report)));
    }

    private static function formatOf(string $file): string
    {
        $file = preg_replace('/\.(pb|pprof)\.gz$/D', '.pprof', strtolower($file));
        return pathinfo($file, PATHINFO_EXTENSION);
    }
}
