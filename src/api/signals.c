#include "src/api/signals.h"

#include "SAPI.h"
#include "php_cowtrace.h"
#include "src/api/command.h"
#include "src/engine/interrupt.h"
#include "src/engine/signal_actions.h"
#include "src/engine/swap.h"
#include "src/observe/outcome.h"
#include "src/observe/trace.h"
#include "src/report/document.h"
#include "src/report/json.h"
#include "src/report/limits.h"

#include <pthread.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>

#define DELAY_NANOSECONDS 1000000
#define MAX_TRIALS 20
#define PATIENCE_SECONDS 30
#define LOCK_PATIENCE_MICROSECONDS 200000

static const int watched[] = {SIGINT, SIGTERM};
#define WATCHED (sizeof watched / sizeof *watched)

/* Signals belong to the process, so this state does too. */
static void (*save_report)(void);
static zif_handler next_pcntl_signal;
static pthread_t owner;
static volatile sig_atomic_t watching;
static sigset_t mask_before_hold;

static struct {
    int number; /* 0 if none is */
    int timer;
    int trials;
    time_t deadline;
} delayed;

static void on_signal(int number);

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

static void end_by(int number)
{
    act_by_default(number);
    raise(number);
}

static ZEND_NORETURN void rehearse_saving(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    act_by_default(SIGALRM);
    /* Nobody here would release a lock of malloc(), and a block this large needs it. */
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = LOCK_PATIENCE_MICROSECONDS},
              NULL);
    void *volatile block = malloc(BUFSIZ * 8);
    free(block);
    alarm(PATIENCE_SECONDS);

    cow_trace_stop();
    cow_limits_lift();
    FILE *nowhere = fopen("/dev/null", "w");
    if (nowhere) {
        cow_json_writer json = cow_json_writer_into(nowhere, NULL);
        cow_write_report(&json.writer, cow_trace_record(), NULL);
    }
    _exit(nowhere ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* The signal may have come in the middle of an allocation or of recording a copy. A copy of the
 * process has the same state, and nothing is lost if it crashes or hangs on it. */
static bool saving_works_here(void)
{
    /* fork() would take the allocator's locks, run the handler that empties a child's record, and
     * send the program a SIGCHLD. */
    pid_t copy = (pid_t)syscall(SYS_clone, 0, 0, 0, 0, 0);
    if (copy == 0) {
        rehearse_saving();
    }
    int status = -1;
    while (copy > 0 && waitpid(copy, &status, __WALL) < 0 && errno == EINTR) {
    }
    return status == 0;
}

/* Half a picture of the heap, or a record that is being reset, could be written without a fault. */
static bool cowtrace_is_at_work(void)
{
    const zend_function *running = EG(current_execute_data) ? EG(current_execute_data)->func : NULL;
    const zend_module_entry *module = running && running->type == ZEND_INTERNAL_FUNCTION
                                          ? running->internal_function.module
                                          : NULL;
    return cow_interrupt_is_working() || (module && module->name == cowtrace_module_entry.name);
}

/* Has the kernel send the same signal again, by a timer that is cowtrace's alone. Whatever the
 * program does meanwhile, it sees only a signal that came later. The C library's timer functions
 * are not safe in a handler. */
static bool delay(int number)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (!delayed.number) {
        struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = number};
        if (syscall(SYS_timer_create, CLOCK_MONOTONIC, &event, &delayed.timer) != 0) {
            return false;
        }
        delayed.number = number;
        delayed.deadline = now.tv_sec + PATIENCE_SECONDS;
    }
    struct itimerspec once = {.it_value.tv_nsec = DELAY_NANOSECONDS};
    return delayed.trials < MAX_TRIALS && now.tv_sec < delayed.deadline &&
           syscall(SYS_timer_settime, delayed.timer, 0, &once, NULL) == 0;
}

bool cow_signals_allow_saving(void)
{
    /* A handler runs with its signal blocked. */
    sigset_t blocked;
    sigemptyset(&blocked);
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    return !cowtrace_is_at_work() && (sigisemptyset(&blocked) || saving_works_here());
}

static bool try_saving(void)
{
    if (cowtrace_is_at_work()) {
        return false;
    }
    delayed.trials++;
    cow_command_tell(COW_PROCESS_SAVING);
    if (!saving_works_here()) {
        return false;
    }
    cow_outcome_note_signal();
    save_report();
    return true;
}

static void on_signal(int number)
{
    int error = errno;
    if (!pthread_equal(pthread_self(), owner)) {
        pthread_kill(owner, number);
    } else {
        int first = delayed.number ? delayed.number : number;
        if (try_saving() || !delay(first)) {
            end_by(first);
        }
    }
    errno = error;
}

/* The kernel does not let a signal's default action end the first process of a container. */
static void choose_actions(void)
{
    bool takes = watching && getpid() != 1;
    for (size_t i = 0; i < WATCHED; i++) {
        if (cow_signal_action(watched[i]) == (takes ? SIG_DFL : on_signal)) {
            cow_signal_set_action(watched[i], takes ? on_signal : SIG_DFL);
        }
    }
}

/* A script's handler often tidies up, restores the default and sends itself the signal again. */
static ZEND_NAMED_FUNCTION(pcntl_signal_watched)
{
    next_pcntl_signal(execute_data, return_value);
    if (!is_owner()) {
        return;
    }
    choose_actions();
    if (delayed.number && cow_signal_action(delayed.number) != on_signal) {
        memset(&delayed, 0, sizeof delayed);
    }
}

static void in_forked_child(void)
{
    memset(&delayed, 0, sizeof delayed);
    watching = is_owner();
    choose_actions();
}

void cow_signals_startup(void (*save)(void))
{
    if (strcmp(sapi_module.name, "cli") == 0) {
        save_report = save;
        pthread_atfork(NULL, NULL, in_forked_child);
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
    choose_actions();
}

void cow_signals_hold(void)
{
    if (!is_owner()) {
        return;
    }
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < WATCHED; i++) {
        sigaddset(&held, watched[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, &mask_before_hold);
    if (delayed.number) {
        raise(delayed.number);
    }
}

void cow_signals_release(bool goes_on_watching)
{
    if (is_owner()) {
        watching = goes_on_watching;
        choose_actions();
        pthread_sigmask(SIG_SETMASK, &mask_before_hold, NULL);
    }
}
