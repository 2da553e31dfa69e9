/* Takes each copy that a source has seen to the listening records. */

#ifndef COW_OBSERVE_COPIES_H
#define COW_OBSERVE_COPIES_H

#include "src/diagnose/sighting.h"
#include "src/engine/frames.h"
#include "src/engine/sizes.h"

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

void cow_copies_add(cow_sighting *sighting);

#define cow_copies_payer cow_frame_payer

#endif
