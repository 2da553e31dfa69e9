<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Fix\Status;

/** A patch has not passed. The message says why, as the rest of a line that starts with its place. */
final class Rejected extends \RuntimeException
{
    public function __construct(public readonly Status $status, string $why, public readonly ?Gain $gain = null)
    {
        parent::__construct($why);
    }
}
