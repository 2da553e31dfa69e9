/* The part of the running C stack that cowtrace's hooks may use up. Stacks grow downwards. */

#ifndef COW_ENGINE_C_STACK_H
#define COW_ENGINE_C_STACK_H

#include "src/engine/compat.h"
#include "zend_fibers.h"

typedef struct {
    uintptr_t room;   /* a hook that stays on the stack while PHP code runs belongs above this */
    uintptr_t bottom; /* 0 if that is not known */
} cow_c_stack;

extern COW_HIDDEN COW_THREAD cow_c_stack cow_stack_in_use;

/* On the thread's own stack, near its top. */
void cow_c_stack_request_start(void);

/* When the engine is about to switch to a fiber, or back to the thread's own stack. */
void cow_c_stack_switch(const zend_fiber_context *to);

static zend_always_inline uintptr_t cow_c_stack_pointer(void)
{
    uintptr_t here;
#ifdef __x86_64__
    /* __builtin_frame_address() would cost the caller a frame. */
    __asm__("mov %%rsp, %0" : "=r"(here));
#else
    here = (uintptr_t)__builtin_frame_address(0);
#endif
    return here;
}

static zend_always_inline bool cow_c_stack_has_room(void)
{
    return cow_c_stack_pointer() > cow_stack_in_use.room;
}

/* Whether so many bytes are left below the caller, for work that returns before PHP goes on. */
static zend_always_inline bool cow_c_stack_has_left(size_t bytes)
{
    return cow_c_stack_pointer() - cow_stack_in_use.bottom > bytes;
}

#endif
