<?php

// Tests keep their fixtures until the suite ends.

declare(strict_types=1);

final class Test
{
    private ?string $fixture = null;

    public function run(int $number): void
    {
        $this->fixture = str_pad("fixture $number", 8000); // HERE
    }
}

$suite = array_map(static fn (): Test => new Test(), range(1, 200));
foreach ($suite as $number => $test) {
    $test->run($number);
}
