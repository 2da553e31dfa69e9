/* How the engine enforces memory_limit.
 *
 * Older releases raise the error inside the allocator. From 8.2.35, 8.3.36, 8.4.27 and 8.5.12 on
 * the limit is soft: the allocation usually succeeds, the program runs on to its next interrupt,
 * and the error comes once the stack is unwound. At a hard limit above that, the process exits. */

#ifndef COW_ENGINE_MEMORY_LIMIT_H
#define COW_ENGINE_MEMORY_LIMIT_H

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php.h"

/* An allocation that has passed the soft limit. `message` is NULL if there is none. */
typedef struct {
    const zend_string *message;
    const zend_string *file;
    uint32_t line;
} cow_overdraft;

typedef void (*cow_exit_hook)(void);

#ifdef ZEND_HAS_OOM

#define COW_LIMIT_IS_SOFT true

/* Whether the limit has been passed and the error is still to come. */
static zend_always_inline bool cow_limit_is_overdrawn(void)
{
    return UNEXPECTED(EG(delayed_oom).state == ZEND_OOM_STATE_PENDING);
}

static inline cow_overdraft cow_limit_overdraft(void)
{
    const zend_oom_info *info = &EG(delayed_oom);
    return (cow_overdraft){cow_limit_is_overdrawn() ? info->message : NULL, info->filename,
                           info->lineno};
}

/* Hides an overdraft, with 0, or brings back the state that this returned. Parts of the engine,
 * such as the JSON encoder, give up while they see one. */
static inline int cow_limit_swap_state(int state)
{
    int previous = EG(delayed_oom).state;
    EG(delayed_oom).state = (zend_oom_state)state;
    return previous;
}

#else

#define COW_LIMIT_IS_SOFT false

static zend_always_inline bool cow_limit_is_overdrawn(void)
{
    return false;
}

static inline cow_overdraft cow_limit_overdraft(void)
{
    return (cow_overdraft){0};
}

static inline int cow_limit_swap_state(int state)
{
    return state;
}

#endif

/* Whether the running PHP has a soft limit, and the one that this was built for had none. */
bool cow_limit_needs_rebuild(void);

/* A hard time-out exits too, but from a signal handler. */
static inline bool cow_hard_exit_is_for_memory(void)
{
#if PHP_VERSION_ID >= 80200
    return !zend_atomic_bool_load_ex(&EG(timed_out));
#else
    return !EG(timed_out);
#endif
}

/* Whether cow_hard_exit_swap() has to patch the engine, for want of a hook. */
bool cow_hard_exit_patches(void);

/* Sets what runs just before the engine exits without shutting down, and returns what did. */
cow_exit_hook cow_hard_exit_swap(cow_exit_hook hook);

#endif
