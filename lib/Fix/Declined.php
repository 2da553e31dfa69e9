<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

/** There is no patch for a remedy. The message says why, as the rest of a line. */
final class Declined extends \RuntimeException
{
}
