<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

/** What a patch needs beyond its remedy's conditions, because of the way in which it is written. */
enum Condition: string
{
    case CutIsPositive = 'cut-is-positive';
    case LengthIsNatural = 'length-is-not-negative';
    case ComparesAsKey = 'compares-as-a-key';
    case IteratedAtOnce = 'iterated-at-once';
    case MayRunEarly = 'call-may-run-early';
    case NamesAProperty = 'key-names-a-visible-property';
    case KeysStay = 'keys-stay-the-same';
    case NotRebound = 'closure-is-not-rebound';
    case NoOtherCallers = 'no-callers-elsewhere';

    /** A clause that can follow "if". */
    public function text(): string
    {
        return match ($this) {
            self::CutIsPositive => 'at least one element is always cut off',
            self::LengthIsNatural => 'the length is never negative or null',
            self::ComparesAsKey => 'what is searched for has the type and the spelling of its key',
            self::IteratedAtOnce => 'the array does not change between the call and the loop',
            self::MayRunEarly => 'the call does no harm where the loop would not have reached it',
            self::NamesAProperty => 'the key always names a property that is visible there',
            self::KeysStay => 'nothing adds to the array or removes from it during the loop',
            self::NotRebound => 'nothing binds the closure to an object later',
            self::NoOtherCallers => 'nothing calls it from outside the project, or by a computed name',
        };
    }
}
