<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Fix\Status;

/** The unchanged program: what it does and costs, and whether a patched one can be held against it. */
final class Control
{
    public readonly Behaviour $behaviour;
    public readonly ?Run $test;

    /**
     * Runs it twice, and the test command once.
     *
     * @throws Rejected if no patch could be verified
     */
    public function __construct(
        private readonly Subject $subject,
        private readonly StandIns $none,
        public readonly Trace $trace,
    ) {
        $this->behaviour = $subject->run($none);
        $this->runAgain();
        $unwritten = array_search(null, $this->behaviour->files, true);
        if ($unwritten !== false) {
            throw self::unverifiable("the program does not write $unwritten; give --compare a file that it writes");
        }
        if (!$this->behaviour->showsSomething() && $subject->testCommand === null) {
            throw self::unverifiable(
                'the program prints nothing; have it print its result, or add --compare or --test',
            );
        }
        $this->test = $subject->testCommand === null ? null : $subject->test($none);
        if ($this->test?->ending->succeeded() === false) {
            throw self::unverifiable(
                rtrim("the --test command fails without any patch: {$this->test->lastWords()}", ': '),
            );
        }
    }

    /** Returns its CPU time. */
    public function runAgain(): float
    {
        $again = $this->subject->run($this->none);
        $difference = $again->differenceFrom($this->behaviour);
        $this->subject->workspace->remove($again->run->folder);
        return $difference === null ? $again->run->ending->cpuSeconds : throw self::unverifiable(
            "two runs of the unchanged program differ in $difference; seed it and keep times out of what it "
            . 'prints, or silence that and add --compare or --test'
        );
    }

    private static function unverifiable(string $why): Rejected
    {
        return new Rejected(Status::Unverifiable, "cannot be verified, as $why");
    }
}
