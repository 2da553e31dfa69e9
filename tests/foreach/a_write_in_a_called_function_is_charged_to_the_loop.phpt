--TEST--
A loop is listed with its place, and blamed for a write in a function that it calls
--FILE--
<?php
require __DIR__ . '/../copies.inc';

final class Queue
{
    public function __construct(private array $jobs)
    {
    }

    public function drain(): void
    {
        foreach ($this->jobs as $id => $job) {
            $this->finish($id);
        }
    }

    private function finish(int $id): void
    {
        unset($this->jobs[$id]);
    }
}

$report = cowtrace_measure((new Queue(range(1, 100)))->drain(...));
showKeys($report['sites'][0], 'function', 'line', 'kind', 'count');
showKeys($report['loops'][0], 'function', 'line', 'runs', 'copies', 'body_copies');
var_dump($report['loops'][0]['file'] === __FILE__);
?>
--EXPECT--
function="Queue::finish" line=19 kind="foreach" count=1
function="Queue::drain" line=12 runs=1 copies=0 body_copies=1
bool(true)
