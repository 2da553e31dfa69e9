#include "src/api/signals.h"

#include "SAPI.h"
#include "src/engine/interrupt.h"
#include "src/engine/swap.h"
#include "src/observe/outcome.h"
#include "src/observe/trace.h"
#include "src/report/document.h"
#include "src/report/limits.h"

#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>

#define TICK_MICROSECONDS 250000
#define PATIENCE_SECONDS 30
#define PATIENCE_TICKS (PATIENCE_SECONDS * 1000000 / TICK_MICROSECONDS)

static const int watched[] = {SIGINT, SIGTERM};

/* Signals belong to the process, so this state does too. */
static void (*save_report)(void);
static void (*next_interrupt)(zend_execute_data *);
static zif_handler next_pcntl_signal;
static pthread_t owner;
static volatile sig_atomic_t watching, saving, pending, ticks;

static bool is_owner(void)
{
    return watching && pthread_equal(pthread_self(), owner);
}

static void act_by_default(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    signal(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
}

static void end_by_signal(void)
{
    act_by_default(pending);
    raise(pending);
    /* The first process of a container is not ended by a signal. */
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    pending = 0;
}

/* The signal may have come in the middle of an allocation or of recording a copy. A copy of the
 * process has the same state, and nothing is lost if it crashes or hangs on it. */
static bool saving_works_here(void)
{
#ifdef __linux__
    signal(SIGCHLD, SIG_DFL);
    /* fork() would take the allocator's locks, and run the handler that empties a child's record.
     */
    pid_t copy = (pid_t)syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
    if (copy == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        close(STDOUT_FILENO);
        close(STDERR_FILENO);
        act_by_default(SIGALRM);
        alarm(PATIENCE_SECONDS);
        cow_trace_stop();
        cow_limits_lift();
        FILE *nowhere = fopen("/dev/null", "w");
        if (nowhere) {
            cow_json_writer json = cow_json_writer_into(nowhere);
            cow_write_report(&json.writer, cow_trace_record(), NULL);
        }
        _exit(nowhere ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = -1;
    while (copy > 0 && waitpid(copy, &status, 0) < 0 && errno == EINTR) {
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
        ticks = PATIENCE_TICKS;
    }
    return status == 0;
#else
    return false;
#endif
}

static void on_tick(int number)
{
    int error = errno;
    if (!pthread_equal(pthread_self(), owner)) {
        pthread_kill(owner, number);
    } else if (pending && !saving) {
        /* Half a picture of the heap could be written without a fault. */
        if (!cow_interrupt_is_working() && saving_works_here()) {
            save_report();
        } else if (++ticks >= PATIENCE_TICKS) {
            end_by_signal();
        }
    }
    errno = error;
}

static void on_signal(int number)
{
    if (!pthread_equal(pthread_self(), owner)) {
        pthread_kill(owner, number);
    } else if (!pending) {
        pending = number;
        /* Untraced, the program would not live to warn of an interrupted system call. */
        EG(error_reporting) = 0;
        cow_interrupt_raise();
        struct timeval tick = {.tv_usec = TICK_MICROSECONDS};
        sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_RESTART},
                  NULL);
        setitimer(ITIMER_REAL, &(struct itimerval){tick, tick}, NULL);
    }
}

static void on_interrupt(zend_execute_data *frame)
{
    if (pending && is_owner()) {
        save_report();
    }
    if (next_interrupt) {
        next_interrupt(frame);
    }
}

static void replace_action(void (*from)(int), void (*to)(int))
{
    const struct sigaction replacement = {.sa_handler = to, .sa_flags = SA_RESTART};
    /* zend_sigaction() unblocks its signal. */
    sigset_t mask;
    pthread_sigmask(SIG_BLOCK, NULL, &mask);
    for (size_t i = 0; i < sizeof watched / sizeof *watched; i++) {
        struct sigaction current;
        zend_sigaction(watched[i], NULL, &current);
        if (current.sa_handler == from) {
            zend_sigaction(watched[i], &replacement, NULL);
        }
    }
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
}

/* A script's handler often tidies up, restores the default and sends itself the signal again. */
static ZEND_NAMED_FUNCTION(pcntl_signal_watched)
{
    next_pcntl_signal(execute_data, return_value);
    if (is_owner()) {
        replace_action(SIG_DFL, on_signal);
    }
}

void cow_signals_startup(void (*save)(void))
{
    if (strcmp(sapi_module.name, "cli") == 0) {
        save_report = save;
        next_interrupt = zend_interrupt_function;
        zend_interrupt_function = on_interrupt;
    }
}

void cow_signals_shutdown(void)
{
    if (zend_interrupt_function == on_interrupt) {
        zend_interrupt_function = next_interrupt;
    }
}

void cow_signals_watch(void)
{
    if (!save_report || watching) {
        return;
    }
    if (!next_pcntl_signal) {
        next_pcntl_signal = cow_handler_swap("", "pcntl_signal", pcntl_signal_watched);
    }
    owner = pthread_self();
    watching = true;
    replace_action(SIG_DFL, on_signal);
}

void cow_signals_hold(void)
{
    if (is_owner()) {
        saving = true;
        if (pending) {
            cow_outcome_note_signal();
        }
    }
}

void cow_signals_release(void)
{
    if (is_owner()) {
        replace_action(on_signal, SIG_DFL);
        if (pending) {
            end_by_signal();
        }
        watching = saving = false;
    }
}
