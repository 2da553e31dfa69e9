<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

/** What a trial has shown of a patch. */
enum Status: string
{
    case Untried = 'untried';
    case Passed = 'passed';
    case Changed = 'changed';
    case NoGain = 'no-gain';
    case Unverifiable = 'unverifiable';
}
