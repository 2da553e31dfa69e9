/* CPU time, and a stopwatch for it that is cheap enough to put around one copy.
 *
 * The kernel's clock takes a system call. So the stopwatch reads the CPU's counter, which runs on
 * while the thread is not running, and asks the kernel only about laps long enough for that. */

#ifndef COW_ENGINE_CLOCK_H
#define COW_ENGINE_CLOCK_H

#include "src/engine/compat.h"

#include <time.h>

/* At module start-up. */
void cow_clock_startup(void);

/* The user and system time of this thread. It goes on from the parent's in a forked child. */
double cow_cpu_seconds(void);

typedef uint64_t cow_ticks;

static zend_always_inline cow_ticks cow_ticks_now(void)
{
#if defined(__x86_64__)
    return __builtin_ia32_rdtsc();
#elif defined(__aarch64__)
    cow_ticks ticks;
    __asm__ volatile("mrs %0, cntvct_el0" : "=r"(ticks));
    return ticks;
#else
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (cow_ticks)time.tv_sec * 1000000000 + (cow_ticks)time.tv_nsec;
#endif
}

/* When the kernel's clock has to be read again before a lap starts. */
extern COW_HIDDEN COW_THREAD cow_ticks cow_clock_due;

/* What the running lap is to leave out. */
extern COW_HIDDEN COW_THREAD double cow_clock_left_out;

cow_ticks cow_clock_refresh(void);

static zend_always_inline cow_ticks cow_stopwatch_start(void)
{
    cow_clock_left_out = 0;
    cow_ticks now = cow_ticks_now();
    return EXPECTED(now < cow_clock_due) ? now : cow_clock_refresh();
}

/* Leaves CPU time that was not the timed code's out of the running lap. */
static inline void cow_stopwatch_leave_out(double seconds)
{
    cow_clock_left_out += seconds;
}

/* The CPU time since `started`. No other lap may have started meanwhile. */
double cow_stopwatch_seconds(cow_ticks started);

/* The same for work that takes a few microseconds. It never asks the kernel: a longer lap was
 * interrupted, and is cut short. */
cow_ticks cow_stopwatch_start_short(void);
double cow_stopwatch_short_seconds(cow_ticks started);

#endif
