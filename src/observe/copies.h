/* Takes each copy that a source has seen to the listening records. */

#ifndef COW_OBSERVE_COPIES_H
#define COW_OBSERVE_COPIES_H

#include "src/source/sighting.h"
#include "src/engine/frames.h"
#include "src/engine/sizes.h"
#include "src/observe/listeners.h"

/* The names of the opcodes as `via` gives them, once cow_copies_startup() has run. */
extern COW_HIDDEN const char *cow_vias[256];

void cow_copies_startup(void);

static zend_always_inline uint32_t cow_refcount(const zend_refcounted *value)
{
    return cow_is_immutable(value) ? 0 : GC_REFCOUNT(value);
}

/* A copy that the frame's running opline makes, with its size still to be filled in. */
static zend_always_inline cow_sighting cow_sighting_at(zend_execute_data *frame, cow_type type,
                                                       cow_kind kind, cow_subject subject)
{
    return (cow_sighting){
        .copy = {.type = type, .kind = kind, .via = cow_vias[frame->opline->opcode]},
        .top = frame,
        .frame = frame,
        .opline = frame->opline,
        .subject = subject,
    };
}

/* A copy that is about to be made. */
void cow_copies_add(cow_sighting *sighting);

/* The same where the making cannot be timed by itself. It is charged as a copy of so many bytes. */
void cow_copies_add_untimed(cow_sighting *sighting);

/* What a built-in has made: a rebuild or a derived value. */
void cow_copies_add_made(cow_sighting *sighting);

/* Whether the latest copy is a sample whose time is still to be charged. */
static zend_always_inline bool cow_copies_await_time(void)
{
    COW_EACH_LISTENING(record) {
        if (record->weight > 0) {
            return true;
        }
    }
    return false;
}

/* Charges the time of the latest copy to it, and to those that it stands for. */
void cow_copies_charge_sample(double seconds);

/* Charges the latest copy with just this much. */
void cow_copies_charge(double seconds);

#endif
