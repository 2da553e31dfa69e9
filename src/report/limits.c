#include "src/report/limits.h"

#include "src/engine/memory_limit.h"
#include "src/engine/time_limit.h"

#include <pthread.h>

static sigset_t file_size_signal(void)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGXFSZ);
    return set;
}

cow_limits cow_limits_lift(void)
{
    cow_time_limit_pause();
    zend_set_memory_limit(SIZE_MAX);
    cow_limits limits = {.overdraft = cow_limit_swap_state(0)};
    sigset_t signal = file_size_signal();
    pthread_sigmask(SIG_BLOCK, &signal, &limits.blocked);
    sigpending(&limits.pending);
    return limits;
}

void cow_limits_restore(const cow_limits *limits)
{
    sigset_t pending;
    sigpending(&pending);
    if (sigismember(&pending, SIGXFSZ) && !sigismember(&limits->pending, SIGXFSZ)) {
        sigset_t signal = file_size_signal();
        int taken;
        sigwait(&signal, &taken);
    }
    pthread_sigmask(SIG_SETMASK, &limits->blocked, NULL);

    cow_limit_swap_state(limits->overdraft);
    /* The allocator refuses a limit below what it holds. */
    if (zend_set_memory_limit((size_t)PG(memory_limit)) == FAILURE) {
        zend_set_memory_limit(zend_memory_usage(true));
    }
    cow_time_limit_resume();
}
