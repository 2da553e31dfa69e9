/* foreach: how each loop found its array, and which copies it caused. */

#ifndef COW_OBSERVE_LOOPS_H
#define COW_OBSERVE_LOOPS_H

#include "src/diagnose/sighting.h"

/* For a copy that a by-reference loop itself makes: counts it, and moves the sighting to the
 * loop's start, where the source names the array. */
void cow_loops_own_copy(cow_sighting *sighting);

/* How many frames of PHP code, from the writing one outwards, are searched for loops. */
#define COW_BLAME_FRAMES 3

bool cow_loops_search(const cow_sighting *sighting, const zend_execute_data *frame, int frames);

/* Whether by-value loops in the innermost frames are the only other holders of the source.
 * If so, counts the copy as theirs. */
static zend_always_inline bool cow_loops_are_to_blame(const cow_sighting *sighting)
{
    const zend_execute_data *frame = sighting->frame;
#pragma GCC unroll 3
    for (int left = COW_BLAME_FRAMES; left > 0; left--) {
        const zend_function *function = frame->func;
        if (!function || function->type == ZEND_INTERNAL_FUNCTION ||
            function->op_array.last_live_range > 0) {
            return cow_loops_search(sighting, frame, left);
        }
        frame = frame->prev_execute_data;
        if (!frame) {
            break;
        }
    }
    return false;
}

#endif
