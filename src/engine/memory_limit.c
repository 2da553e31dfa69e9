#include "src/engine/memory_limit.h"

#include "src/engine/imports.h"

#if defined(HAVE_COWTRACE_HARD_EXIT_HOOK)

cow_exit_hook cow_hard_exit_swap(cow_exit_hook hook)
{
    cow_exit_hook previous = zend_on_hard_exit;
    zend_on_hard_exit = hook;
    return previous;
}

#elif defined(ZEND_HAS_OOM)

/* The first releases with a hard limit have no hook, so the engine's call of _exit() is one. */

#define HARD_LIMIT_STATUS 137

static cow_exit_hook exit_hook;
static void *real_exit;

static void exit_after_hook(int status)
{
    if (status == HARD_LIMIT_STATUS) {
        exit_hook();
    }
    _Exit(status);
}

cow_exit_hook cow_hard_exit_swap(cow_exit_hook hook)
{
    cow_exit_hook previous = exit_hook;
    exit_hook = hook;
    if (hook && !real_exit) {
        real_exit = cow_import_swap("_exit", (void *)exit_after_hook);
    } else if (!hook && real_exit) {
        cow_import_swap("_exit", real_exit);
        real_exit = NULL;
    }
    return previous;
}

#else

cow_exit_hook cow_hard_exit_swap(cow_exit_hook hook)
{
    (void)hook;
    return NULL;
}

#endif
