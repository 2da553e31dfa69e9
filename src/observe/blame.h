/* Which foreach loops a copy is due to. */

#ifndef COW_OBSERVE_BLAME_H
#define COW_OBSERVE_BLAME_H

#include "src/source/sighting.h"
#include "src/record/record.h"

/* For a copy that a by-reference loop itself makes: counts it, and moves the sighting to the
 * loop's start, where the source names the array. */
void cow_blame_own_loop(cow_sighting *sighting);

/* For an array separation: if by-value loops in the innermost frames are the only other holders of
 * the source, counts the copy as theirs and makes a write's kind `foreach`. Acts once. */
void cow_blame_loops(cow_sighting *sighting);

/* The loops that could be to blame for a copy made here, as far as the innermost `depth` frames
 * show them. */
cow_suspects cow_blame_suspects(const cow_sighting *sighting, zend_long depth);

/* False if none of them holds `source`. `top` is the innermost frame of a stack like theirs. */
static zend_always_inline bool cow_blame_is_possible(const cow_suspects *suspects,
                                                     const zend_execute_data *top,
                                                     const void *source)
{
    if (EXPECTED(suspects->count == 0) || !source) {
        return false;
    }
    if (suspects->count == COW_SUSPECTS_UNKNOWN) {
        return true;
    }
    unsigned out = 0;
    for (unsigned i = 0; i < suspects->count; i++) {
        for (; out < suspects->slots[i] >> COW_SUSPECT_SLOT_BITS; out++) {
            top = top->prev_execute_data;
        }
        unsigned slot = suspects->slots[i] & ((1U << COW_SUSPECT_SLOT_BITS) - 1);
        const zval *held = ZEND_CALL_VAR_NUM(top, slot);
        if (Z_TYPE_P(held) == IS_ARRAY && Z_ARR_P(held) == source) {
            return true;
        }
    }
    return false;
}

#endif
