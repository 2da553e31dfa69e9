#include "src/engine/time_limit.h"

#include "src/engine/compat.h"

#include <signal.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define MICROSECONDS 1000000

/* In microseconds. */
#define LEAST_REFUND 5000

static COW_THREAD unsigned pauses;
static COW_THREAD int64_t left; /* microseconds of a paused timer; 0 if it was not running */
static COW_THREAD int64_t owed;
static COW_THREAD bool paused_since_refund;

#ifdef ZEND_MAX_EXECUTION_TIMERS

/* Each thread has a timer on the wall clock. A forked child has none until the engine makes one. */
static int64_t swap_timer(int64_t microseconds)
{
    struct itimerspec next = {
        .it_value = {microseconds / MICROSECONDS, microseconds % MICROSECONDS * 1000}};
    struct itimerspec old = {0};
    if (EG(pid) == getpid()) {
        timer_settime(EG(max_execution_timer_timer), 0, &next, &old);
    }
    return old.it_value.tv_sec * MICROSECONDS + (old.it_value.tv_nsec + 999) / 1000;
}

static void restart_timer(int64_t microseconds)
{
    swap_timer(microseconds);
}

#else

static int64_t swap_timer(int64_t microseconds)
{
    struct itimerval next = {
        .it_value = {microseconds / MICROSECONDS, microseconds % MICROSECONDS}};
    struct itimerval old = {0};
    setitimer(ITIMER_PROF, &next, &old);
    return old.it_value.tv_sec * MICROSECONDS + old.it_value.tv_usec;
}

/* Linux adds one tick, the resolution of its coarse clock, to each setting of this timer. Left in,
 * frequent pauses would keep the limit from ever being reached. */
static void restart_timer(int64_t microseconds)
{
    struct timespec tick = {0};
    clock_getres(CLOCK_MONOTONIC_COARSE, &tick);
    microseconds -= tick.tv_nsec / 1000;
    if (microseconds > 0) {
        swap_timer(microseconds);
    } else {
        (void)raise(SIGPROF);
    }
}

#endif

void cow_time_limit_pause(void)
{
    if (pauses++ == 0) {
        left = EG(timeout_seconds) != 0 ? swap_timer(0) : 0;
    }
}

void cow_time_limit_resume(void)
{
    if (pauses > 0 && --pauses == 0) {
        if (left > 0) {
            restart_timer(left + owed);
        }
        owed = 0;
        paused_since_refund = true;
    }
}

void cow_time_limit_refund(double seconds)
{
    if (pauses == 0 && !paused_since_refund && EG(timeout_seconds) != 0) {
        owed += (int64_t)(seconds * MICROSECONDS);
    }
    if (owed >= LEAST_REFUND) {
        cow_time_limit_pause();
        cow_time_limit_resume();
    }
    paused_since_refund = false;
}

void cow_time_limit_abandon(void)
{
    owed = 0;
    pauses = MIN(pauses, 1);
    cow_time_limit_resume();
}
