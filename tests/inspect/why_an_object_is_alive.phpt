--TEST--
An object that unset() would not free is named by a path from a root that does not go through itself
--FILE--
<?php
require __DIR__ . '/../holders/holders.inc';

final class Events
{
    public static array $listeners = [];
}

final class Job
{
    public array $parts = [];
    public ?Job $owner = null;

    public function listener(): Closure
    {
        return fn () => $this;
    }

    public function lookAtThis(): array
    {
        return $this->lookAgain();
    }

    private function lookAgain(): array
    {
        return cowtrace_inspect('this');
    }
}

function show(array $job): void
{
    echo $job['class'], ' kept by ', $job['kept_by'] ?? 'nothing else', '; holders:';
    foreach ($job['holders'] as $holder) {
        echo " $holder[count] $holder[name]";
    }
    echo "\n";
}

function work(): void
{
    $job = new Job();
    show(cowtrace_inspect('job'));
    show($job->lookAtThis());

    for ($i = 0; $i < 20; $i++) {
        $job->parts[$i] = new Job();
        $job->parts[$i]->owner = $job;
    }
    show(cowtrace_inspect('job'));

    Events::$listeners[] = $job->listener();
    show(cowtrace_inspect('job'));

    Events::$listeners = [$job->parts[7]];
    $job->parts = [];
    show(cowtrace_inspect('job'));

    $job = new Job();
    $alias = &$job;
    show(cowtrace_inspect('job'));

    unset($alias);
    set_error_handler($job->listener());
    show(cowtrace_inspect('job'));

    hide($job = new Job());
    show(cowtrace_inspect('job'));
}

work();
?>
--EXPECT--
Job kept by nothing else; holders:
Job kept by $this; holders: 1 $this 1 $job
Job kept by nothing else; holders: 19 $job->parts[...]->owner 1 $job->parts[7]->owner
Job kept by Events::$listeners[...] (its $this); holders: 1 Events::$listeners[...] (its $this) 19 $job->parts[...]->owner 1 $job->parts[7]->owner
Job kept by Events::$listeners[...]->owner; holders: 1 Events::$listeners[...]->owner
Job kept by $alias; holders:
Job kept by an error handler (its $this); holders: 1 an error handler (its $this)
Job kept by something that the scan cannot see; holders: 1 something that the scan cannot see
