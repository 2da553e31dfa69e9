/* The part of a C stack that cowtrace's hooks may use up. */

#ifndef COW_ENGINE_C_STACK_H
#define COW_ENGINE_C_STACK_H

#include "php.h"
#include "zend_fibers.h"

/* The lowest address that may be used. Stacks grow downwards. */
typedef uintptr_t cow_stack_room;

/* Near the top of this thread's own stack, which the caller must be running on. */
cow_stack_room cow_stack_room_of_thread(void);

/* Near the top of a fiber's stack. Not for the main context, which has none of its own. */
cow_stack_room cow_stack_room_of_fiber(const zend_fiber_context *context);

static zend_always_inline bool cow_stack_room_holds_caller(cow_stack_room room)
{
    uintptr_t here;
#ifdef __x86_64__
    /* __builtin_frame_address() would cost the caller a frame. */
    __asm__("mov %%rsp, %0" : "=r"(here));
#else
    here = (uintptr_t)__builtin_frame_address(0);
#endif
    return here > room;
}

#endif
