/* The distinct call stacks of each site. */

#ifndef COW_RECORD_STACKS_H
#define COW_RECORD_STACKS_H

#include "src/engine/frames.h"
#include "src/engine/native.h"
#include "src/record/record.h"

typedef struct {
    size_t depth;
    void *addresses[COW_NATIVE_DEPTH];
} cow_native_stack;

/* Adds the innermost `depth` frames, from `frame` outwards, to a digest of functions and lines. */
cow_key cow_stack_digest(cow_code *code, cow_key key, const zend_execute_data *frame,
                         zend_long depth);

/* Adds the C frames to a digest, but for cowtrace's own, which differ between equal calls. */
cow_key cow_stack_digest_native(cow_record *record, cow_code *code, cow_key key,
                                const cow_native_stack *native);

/* Adds a frame to a fingerprint and moves on to its caller. Returns false at the end. */
static zend_always_inline bool cow_fingerprint_step(cow_key *key, const zend_execute_data **frame)
{
    const zend_function *function = (*frame)->func;
    if (EXPECTED(function && function->type != ZEND_INTERNAL_FUNCTION)) {
        /* Classes share a trait's or a closure's oplines. */
        *key = (*key ^ (uintptr_t)(*frame)->opline) * COW_KEY_FACTOR +
               (uintptr_t)function->common.scope;
    } else if (function) {
        *key = cow_key_add(*key + (uintptr_t)function->common.scope,
                           (uintptr_t)function->common.function_name);
    }
    *frame = (*frame)->prev_execute_data;
    return *frame != NULL;
}

/* cow_stack_digest() costs about 28 instructions a frame. A fingerprint, of the frames' opline
 * addresses, costs 12, and leads to the stacks of recent copies. An address means the same only
 * until PHP next compiles, so the code's generation has to go into it. */
static zend_always_inline cow_key cow_stack_fingerprint(cow_key key, const zend_execute_data *frame,
                                                        size_t depth)
{
    bool more = true;
    for (size_t i = depth % 4; more && i > 0; i--) {
        more = cow_fingerprint_step(&key, &frame);
    }
    for (size_t i = depth / 4; more && i > 0; i--) {
        // NOLINTNEXTLINE(misc-redundant-expression)
        more = cow_fingerprint_step(&key, &frame) && cow_fingerprint_step(&key, &frame) &&
               cow_fingerprint_step(&key, &frame) && cow_fingerprint_step(&key, &frame);
    }
    return key;
}

/* The one entry where this fingerprint can be. It may hold another. */
static zend_always_inline cow_shortcut *cow_stacks_shortcut(const cow_record *record,
                                                            cow_key fingerprint)
{
    return &record->shortcuts[fingerprint >> record->shortcut_shift];
}

/* The entry of a PHP frame, or of a built-in's with line 0. NULL once there is no room. */
cow_frame *cow_stacks_frame(cow_record *record, const cow_function *function, uint32_t line);

/* Records the stack from `frame` outwards under a new key. `native` may be NULL.
 * Returns NULL once there is no room. */
cow_stack *cow_stacks_add(cow_record *record, cow_code *code, cow_key key, cow_site *site,
                          const zend_execute_data *frame, const cow_native_stack *native);

/* Adds a stack with room for so many frames, which the caller fills in. NULL if there is none. */
cow_stack *cow_stacks_add_blank(cow_record *record, cow_key key, cow_site *site, size_t frames);

#endif
