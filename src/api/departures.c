#include "src/api/departures.h"

#include "php.h"

#include "SAPI.h"
#include "src/engine/detour.h"
#include "src/engine/swap.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sys/syscall.h>

static const cow_departures *tell;
static zif_handler next_fork, next_exec;
static pid_t process;
static pthread_t thread;

static ZEND_NAMED_FUNCTION(fork_watched)
{
    next_fork(execute_data, return_value);
    if (Z_TYPE_P(return_value) == IS_LONG && Z_LVAL_P(return_value) == 0) {
        tell->forked();
    }
}

static ZEND_NAMED_FUNCTION(exec_watched)
{
    tell->before_exec();
    next_exec(execute_data, return_value);
    tell->exec_failed();
}

/* The engine's own calls are from a signal handler, or from a child that could not start its
 * program. */
static bool is_in_engine(const void *address)
{
    Dl_info caller;
    Dl_info engine;
    return dladdr(address, &caller) && dladdr((void *)zend_memory_usage, &engine) &&
           caller.dli_fbase == engine.dli_fbase;
}

static ZEND_NORETURN void exit_watched(int status)
{
    /* A child of vfork() or clone() has this memory too, under another process id. */
    if (process == getpid() && pthread_equal(thread, pthread_self()) &&
        !is_in_engine(__builtin_return_address(0))) {
        process = 0;
        tell->before_exit();
    }
    for (;;) {
        syscall(SYS_exit_group, status);
    }
}

static void note_process(void)
{
    process = getpid();
}

void cow_departures_watch(const cow_departures *listener, bool may_patch)
{
    if (tell || strcmp(sapi_module.name, "cli") != 0) {
        return;
    }
    tell = listener;
    next_fork = cow_handler_swap("", "pcntl_fork", fork_watched);
    next_exec = cow_handler_swap("", "pcntl_exec", exec_watched);
    if (may_patch) {
        thread = pthread_self();
        note_process();
        pthread_atfork(NULL, NULL, note_process);
        cow_detour_replace((void *)_exit, (void *)exit_watched);
    }
}

void cow_departures_unwatch(void)
{
    cow_detour_restore();
}
