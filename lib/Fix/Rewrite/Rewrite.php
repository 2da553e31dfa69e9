<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use PhpParser\Node;

/** One mechanical remedy. It knows a few exact shapes of code, and declines all others. */
interface Rewrite
{
    /** The shape that it looks for, in words that can follow "found no". */
    public function shape(): string;

    /** Null unless the node has the outline of that shape. */
    public function candidate(Node $node, Task $task): ?Candidate;
}
