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

/* Adds the innermost `depth` frames, from `frame` outwards, to a digest. */
static zend_always_inline cow_key cow_stack_digest(cow_code *code, cow_key key,
                                                   const zend_execute_data *frame, zend_long depth)
{
    for (; frame && depth > 0; frame = frame->prev_execute_data) {
        if (EXPECTED(cow_frame_is_php(frame))) {
            const cow_function *function = cow_code_running(code, frame);
            key = cow_key_add(key, cow_key_place(function, cow_frame_opline(frame)->lineno));
            depth--;
        } else if (cow_frame_is_builtin(frame)) {
            key = cow_key_add(key + (uintptr_t)frame->func->common.scope,
                              zend_string_hash_val(frame->func->common.function_name));
            depth--;
        }
    }
    return key;
}

/* Records the stack from `frame` outwards under a new key. `native` may be NULL.
 * Returns NULL once there is no room. */
cow_stack *cow_stacks_add(cow_record *record, cow_code *code, cow_key key, cow_site *site,
                          const zend_execute_data *frame, const cow_native_stack *native);

#endif
