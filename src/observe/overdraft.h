/* Remembers the latest copy, to tell whether it is the one that passed memory_limit. */

#ifndef COW_OBSERVE_OVERDRAFT_H
#define COW_OBSERVE_OVERDRAFT_H

#include "src/engine/memory_limit.h"
#include "src/observe/listeners.h"

typedef struct {
    const zend_execute_data *top;
    const zend_op *opline;
    size_t bytes;
    bool finished;       /* a built-in had made it by the time that it was counted */
    size_t usage_before; /* under a soft limit; 0 if that was already overdrawn */
} cow_latest_copy;

/* Written by cow_overdraft_note() alone, which every copy passes and which is therefore inline. */
extern COW_HIDDEN COW_THREAD cow_latest_copy cow_latest;

/* The size in the allocator's message, or 0 for any other message or none. */
size_t cow_overdraft_bytes(const zend_string *message);

/* Whether the latest copy is what the allocator is refusing at this place. */
bool cow_overdraft_latest_failed(const zend_execute_data *top, const zend_op *opline,
                                 size_t refused);

/* Whether what was left before the latest copy could not hold it, or a new chunk for it. */
bool cow_overdraft_latest_had_no_room(void);

void cow_overdraft_blame_latest(void);

/* Judges the latest copy afterwards, from the line and the size that the engine noted. */
void cow_overdraft_judge(cow_overdraft overdraft);

/* After a copy was added at its last spread, when its earlier ones had allocated `bytes`. */
void cow_overdraft_in_spread(size_t bytes);

/* Before a copy is counted. */
static zend_always_inline void
cow_overdraft_note(const zend_execute_data *top, const zend_op *opline, size_t bytes, bool finished)
{
    if (cow_limit_is_overdrawn()) {
        cow_overdraft_judge(cow_limit_overdraft());
        cow_latest.usage_before = 0;
    } else if (COW_LIMIT_IS_SOFT) {
        cow_latest.usage_before = zend_memory_usage(true);
    }
    cow_latest.top = top;
    cow_latest.opline = opline;
    cow_latest.finished = finished;
    cow_latest.bytes = bytes;
}

#endif
