<?php

declare(strict_types=1);

namespace Cowtrace\Command;

use Cowtrace\Console\Arguments;
use Cowtrace\Console\FileName;
use Cowtrace\Failure;
use Cowtrace\Report\CallerCharge;
use Cowtrace\Report\Paths;

/** The options that say where the project is and whose lines are charged. */
final class View
{
    public const OPTIONS = ['--charge-caller', '--root', '--source'];
    public const HELP = <<<'TEXT'
          --charge-caller DIR  Charge copies made under DIR, such as vendor, to your own calling
                               line. May be repeated.
          --root DIR           The project's folder when it was traced; paths are relative to it.
                               By default the working directory of the run.
          --source DIR         Where that folder is now, if the report was made elsewhere.

        TEXT;

    private readonly ?string $root;
    private readonly ?string $source;
    /** @var list<string> */
    private readonly array $libraries;

    public function __construct(Arguments $arguments)
    {
        $root = $arguments->value('--root');
        // An absolute root may be a folder of another machine.
        $foreign = $root !== null && $root[0] === '/' && !is_dir($root);
        $this->root = $foreign ? rtrim($root, '/') : self::folder($arguments, '--root');
        $this->source = self::folder($arguments, '--source');
        $this->libraries = $arguments->values('--charge-caller');
    }

    /**
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    public function of(array $report): array
    {
        $report = Paths::restoreBytes($report);
        $report['run']['root'] = $this->root ?? $report['run']['root'];
        if ($this->source !== null) {
            $report = Paths::moveProject($report, $this->source);
        }
        return $this->libraries === [] ? $report : CallerCharge::apply($report, $this->libraries);
    }

    private static function folder(Arguments $arguments, string $option): ?string
    {
        $name = $arguments->value($option);
        if ($name !== null && !is_dir(FileName::local($name))) {
            throw new Failure("$option: $name is not a folder");
        }
        return $name === null ? null : realpath($name);
    }
}
