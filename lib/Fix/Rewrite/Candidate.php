<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

use Cowtrace\Fix\Patch;
use PhpParser\Node;

/** Code that has the outline of a rewrite's shape. */
final class Candidate
{
    /**
     * @param Node $first with $last, the code that the site's line has to be in
     * @param ?Node $subject the copied value, which the remedy calls `variable`
     * @param \Closure(): Patch $write may throw Declined
     */
    public function __construct(
        public readonly Node $first,
        public readonly Node $last,
        public readonly ?Node $subject,
        public readonly \Closure $write,
    ) {
    }

    /** @param \Closure(): Patch $write */
    public static function at(Node $node, ?Node $subject, \Closure $write): self
    {
        return new self($node, $node, $subject, $write);
    }

    public function surrounds(self $other): bool
    {
        return $this->first->getStartFilePos() <= $other->first->getStartFilePos()
            && $other->last->getEndFilePos() <= $this->last->getEndFilePos();
    }
}
