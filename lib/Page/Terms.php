<?php

declare(strict_types=1);

namespace Cowtrace\Page;

/** Plain words for the ids in a report. A page carries those that it uses. */
final class Terms
{
    public const WORDS = [
        'cause' => [
            'pass-modify-return' => 'Passed in, changed and returned',
            'argument-write' => 'Write to a by-value parameter',
            'property-write-back' => 'Property taken out and put back',
            'element-write-back' => 'Value taken out and put back',
            'getter-write-back' => 'Changed through a getter and setter',
            'loop-write-back' => 'Loop value changed and put back',
            'write-in-foreach' => 'Write to the array being looped over',
            'by-reference-foreach' => 'By-reference loop over a shared array',
            'reference-into-shared' => 'Reference into a shared array',
            'pointer-function' => 'Pointer moved in a shared array',
            'sort-shared' => 'Shared array sorted',
            'reduce-carry' => 'Write to the carry of array_reduce()',
            'clone-and-write' => 'Write after a clone',
            'closure-capture' => 'A closure holds the value',
            'captured-write' => 'Write to a captured variable',
            'generator-capture' => 'A generator or fiber holds the value',
            'backtrace-capture' => 'A backtrace holds the value',
            'pending-value' => 'An unfinished expression holds the value',
            'kept-snapshot' => 'The old value is kept',
            'changed-copy' => 'Write to a value taken from elsewhere',
            'drained-map' => 'Mostly empty array copied whole',
            'shared-write' => 'Write to a shared value',
            'merge-in-loop' => 'Array merged again and again',
            'array-replace' => 'Whole array copied to replace a part',
            'array-union' => 'Left side of + copied',
            'typed-union' => '+= on a typed property',
            'shift-queue' => 'Queue shifted from the front',
            'unshift-front' => 'Insertion at the front',
            'splice-rebuild' => 'Array rebuilt by a splice',
            'slice-consume' => 'Front cut off an array',
            'slice-truncate' => 'End cut off an array',
            'keys-copy' => 'Keys copied only to be read',
            'values-copy' => 'Values copied only to be read',
            'user-sort' => 'Sort with a callback',
            'array-iterator' => 'ArrayIterator over a shared array',
            'object-foreach' => 'Loop over an object',
            'object-cast' => 'Cast between object and array',
            'globals-read' => '$GLOBALS read whole',
            'list-swap' => 'Array built for a list assignment',
            'concat-reassign' => 'String rebuilt to append to it',
            'string-prepend' => 'Text put in front of a string',
            'substr-consume' => 'Front cut off a string',
            'string-insert' => 'String cut up to change its middle',
            'replace-in-loop' => 'Whole text copied for each replacement',
            'split-consume' => 'Piece split off the front of a string',
            'rest-of-string' => 'Rest of a string copied to read its start',
            'unique-in-loop' => 'List made unique again and again',
            'remove-in-loop' => 'Array rebuilt to remove a few elements',
            'repeated-call' => 'A built-in goes over the same data again',
            'one-pass' => 'A built-in goes over new data once',
            'magic-append' => 'Append through a getter',
            'first-write-to-literal' => 'First write to a literal',
            'template-rows' => 'Rows made from one template',
            'loop-value-write' => 'Write to a loop\'s own value',
            'self-insert' => 'Array stored inside itself',
            'rebuild' => 'New value made from an old one',
            'new-union' => 'New array made with +',
            'large-concat' => 'Large string joined',
            'builtin-copy' => 'A built-in works on its own copy',
            'string-increment' => 'String incremented',
            'typed-increment' => '++ on a typed property',
            'closure-variables' => 'Table of a closure\'s variables',
            'engine' => 'A table of PHP\'s own',
        ],
        'kind' => [
            'write' => 'Write to a shared value',
            'foreach' => 'Copy for a foreach',
            'reference' => 'Reference into an array',
            'builtin' => 'Copy in a built-in',
            'operator' => 'Result of an operator',
            'rebuild' => 'Rebuilt value',
            'temporary' => 'Temporary array',
            'engine' => 'PHP\'s own table',
            'derived' => 'Result of a built-in',
        ],
        'holder' => [
            'variable' => 'local variable',
            'global' => 'global variable',
            'static' => 'static variable or property',
            'element' => 'array element',
            'closure' => 'captured by a closure',
            'generator' => 'unfinished generator',
            'fiber' => 'suspended fiber',
            'foreach' => 'running foreach',
            'literal' => 'literal or constant',
            'temporary' => 'unfinished expression',
            'native' => 'inside a built-in',
            'unknown' => 'not named',
            'code' => 'compiled code',
            'engine' => 'PHP\'s own tables',
        ],
        'finding' => [
            'leak' => 'A leak',
            'whole' => 'A list that is built whole, and gone over once',
            'oversized' => 'Values many times the size of what is in them',
            'equal' => 'Equal values that could share storage',
            'copies' => 'Copies that are mostly alike',
            'garbage' => 'Garbage that a cycle keeps alive',
            'references' => 'References that nothing shares',
            'slack' => 'Room that arrays no longer need',
            'property-tables' => 'Property tables that objects do not need',
        ],
    ];

    /** Patterns for opcode names. The first that fits counts, and the last fits all. */
    private const OPCODES = [
        'ASSIGN_DIM' => 'assigning to an element',
        'ASSIGN_DIM_OP' => 'an operator such as .= or += on an element',
        'ASSIGN_(OBJ|STATIC_PROP)_OP' => 'an operator such as .= or += on a property',
        'ASSIGN_OP' => 'an operator such as .= or += on a variable',
        'ASSIGN.*_REF|MAKE_REF|SEND_REF' => 'taking a reference',
        'ASSIGN_(OBJ|STATIC_PROP)' => 'assigning to a property',
        'ASSIGN' => 'assigning to a variable',
        'FETCH_DIM_(W|RW)' => 'opening an array to write inside an element, or to refer to it',
        'FETCH_DIM_FUNC_ARG' => 'passing an element by reference',
        '(FETCH_DIM_UNSET|UNSET_DIM)' => 'unsetting an element',
        'FETCH_LIST_W' => 'a list assignment by reference',
        'FETCH_GLOBALS' => 'reading $GLOBALS',
        'FETCH_(OBJ|STATIC_PROP)_.*|UNSET_OBJ' => 'reaching a property',
        'FETCH_.*CONSTANT|DECLARE_CONST' => 'working out a constant',
        'FE_RESET_RW' => 'starting a foreach by reference',
        'FE_FETCH_RW' => 'a step of a foreach by reference',
        'FE_(RESET|FETCH)_R' => 'a foreach by value',
        'ADD' => 'the + operator',
        '(FAST_)?CONCAT' => 'the . operator',
        'ROPE_.*' => 'a string with variables in it',
        '(PRE|POST)_(INC|DEC).*' => 'the ++ or -- operator',
        'CAST' => 'a cast',
        'INIT_ARRAY|ADD_ARRAY_ELEMENT' => 'building an array literal',
        'ADD_ARRAY_UNPACK' => 'a spread in an array',
        'SEND_(UNPACK|ARRAY)' => 'a spread in a call',
        'SEND_.*|RECV.*' => 'passing an argument',
        'NEW' => 'making an object',
        'CLONE' => 'cloning an object',
        'DECLARE_LAMBDA_FUNCTION|CALLABLE_CONVERT|BIND_LEXICAL' => 'making a closure',
        'BIND_(INIT_)?STATIC.*' => 'setting up static or captured variables',
        'DECLARE_.*' => 'declaring a class or function',
        'INCLUDE_OR_EVAL' => 'compiling a file or an eval()',
        'GENERATOR_CREATE|YIELD.*' => 'running a generator',
        '(INIT|DO)_.*CALL.*|FRAMELESS_ICALL_.' => 'calling a function',
        '.*' => 'an instruction of PHP\'s virtual machine',
    ];

    /** @var array<string, array<string, array{string, string}>> */
    private array $used = ['cause' => [], 'kind' => [], 'holder' => [], 'finding' => [], 'via' => []];

    /** A site's `via` is an opcode or the name of a built-in. */
    public static function isOpcode(string $via): bool
    {
        return preg_match('/^[A-Z][A-Z0-9_]*$/D', $via) === 1;
    }

    /**
     * Notes that the page needs the words for an id, and returns the id.
     *
     * @param 'cause'|'kind'|'holder'|'finding'|'via' $group
     */
    public function use(string $group, ?string $id): ?string
    {
        if ($id !== null) {
            $this->used[$group][$id] ??= [$id, $group === 'via' ? self::via($id) : self::WORDS[$group][$id] ?? $id];
        }
        return $id;
    }

    /** @return array<string, list<array{string, string}>> */
    public function table(): array
    {
        return array_map(array_values(...), $this->used);
    }

    private static function via(string $via): string
    {
        foreach (self::isOpcode($via) ? self::OPCODES : [] as $pattern => $words) {
            if (preg_match("/^($pattern)$/", $via) === 1) {
                return $words;
            }
        }
        return $via;
    }
}
