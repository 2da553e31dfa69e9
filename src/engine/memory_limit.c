#include "src/engine/memory_limit.h"

#include "src/engine/imports.h"

#include <dlfcn.h>

#define HARD_LIMIT_STATUS 137

#ifdef ZEND_HAS_OOM
/* An older release lacks the globals that this build reads. For want of this, it refuses to load.
 */
__attribute__((used)) static void (*const needed)(void) = zend_handle_delayed_oom;
#endif

static cow_exit_hook exit_hook;
static void *real_exit;

/* Patch releases have gained both symbols, so the running PHP is asked, not the headers. */

static bool engine_has_soft_limit(void)
{
    return dlsym(RTLD_DEFAULT, "zend_handle_delayed_oom") != NULL;
}

static cow_exit_hook *engine_hook(void)
{
    return dlsym(RTLD_DEFAULT, "zend_on_hard_exit");
}

bool cow_limit_needs_rebuild(void)
{
    return !COW_LIMIT_IS_SOFT && engine_has_soft_limit();
}

bool cow_hard_exit_patches(void)
{
    return engine_has_soft_limit() && !engine_hook();
}

/* The first releases with a hard limit have no hook, so the engine's call of _exit() is one. */
static void exit_after_hook(int status)
{
    if (status == HARD_LIMIT_STATUS) {
        exit_hook();
    }
    _Exit(status);
}

cow_exit_hook cow_hard_exit_swap(cow_exit_hook hook)
{
    cow_exit_hook *slot = engine_hook() ? engine_hook() : &exit_hook;
    cow_exit_hook previous = *slot;
    *slot = hook;
    if (hook && !real_exit && cow_hard_exit_patches()) {
        real_exit = cow_import_swap("_exit", (void *)exit_after_hook);
    } else if (!hook && real_exit) {
        cow_import_swap("_exit", real_exit);
        real_exit = NULL;
    }
    return previous;
}
