<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Rewrite;

/** Which rewrite follows which remedy. */
final class Rewrites
{
    public const NOT_MECHANICAL = 'its remedy is not mechanical';

    public static function for(string $id): ?Rewrite
    {
        return match ($id) {
            'append' => new Append(),
            'append-string' => Compound::concatenation(),
            'assign-keys' => new AssignKeys(appends: false),
            'assign-or-append' => new AssignKeys(appends: true),
            'typed-union' => new TypedUnion(),
            'pop' => new Pop(),
            'unset' => new UnsetKeys(),
            'end-by-key' => new EndByKey(),
            'first-key' => new FirstKey(),
            'use-array' => new UseArray(),
            'element-by-value' => new ByValue(ofLoop: false),
            'drop-references' => new LoopByKey(),
            'loop-by-value' => new ByValue(ofLoop: true),
            'loop-by-reference' => new LoopByReference(writesBack: false),
            'loop-write-back' => new LoopByReference(writesBack: true),
            'use-property' => new UseProperty(),
            'iterator' => new YieldFrom(),
            'release' => new Release(),
            'swap' => new Swap(),
            'static-closure' => new StaticClosure(),
            'write-back' => new WriteBack(),
            'round-trip', 'spent-argument', 'scratch-argument' => new ByReference(),
            'keep-result' => new Hoist(),
            default => null,
        };
    }

    /** The role of the operand whose line is to change; none where that is the site's own. */
    public static function roleOfPlace(string $id): string
    {
        return in_array($id, ['release', 'static-closure', 'drop-references'], true) ? 'statement' : '';
    }
}
