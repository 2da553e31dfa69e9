#include "src/engine/clock.h"

#include <pthread.h>

/* A lap starts at most this long after a reading of the kernel's clock, so that is the most by
 * which one that was interrupted can be too long. Turns of the scheduler are much longer. */
#define READING_SECONDS 200e-6

#define SHORT_SECONDS 20e-6

/* Two clocks read at one moment, to learn the counter's rate from. */
static cow_ticks first_ticks;
static double first_seconds;
static cow_ticks reading_ticks; /* what it takes to read the counter */

COW_THREAD cow_ticks cow_clock_due;
COW_THREAD double cow_clock_left_out;
static COW_THREAD double tick_seconds;
static COW_THREAD double cpu_at_reading;
static COW_THREAD double cpu_before_fork;
static COW_THREAD double cpu_inherited;

static double seconds_on(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double cow_cpu_seconds(void)
{
    return cpu_inherited + seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

static void before_fork(void)
{
    cpu_before_fork = cow_cpu_seconds();
}

static void in_forked_child(void)
{
    cpu_inherited = cpu_before_fork;
}

void cow_clock_startup(void)
{
    pthread_atfork(before_fork, NULL, in_forked_child);
    reading_ticks = UINT64_MAX;
    for (int i = 0; i < 8; i++) {
        cow_ticks started = cow_ticks_now();
        cow_ticks lap = cow_ticks_now() - started;
        reading_ticks = MIN(reading_ticks, lap);
    }
    first_seconds = seconds_on(CLOCK_MONOTONIC);
    first_ticks = cow_ticks_now();
}

cow_ticks cow_clock_refresh(void)
{
    cpu_at_reading = cow_cpu_seconds();
    double seconds = seconds_on(CLOCK_MONOTONIC);
    cow_ticks now = cow_ticks_now();
    tick_seconds = MAX(seconds - first_seconds, 1e-9) / (double)MAX(now - first_ticks, 1);
    cow_clock_due = now + (cow_ticks)(READING_SECONDS / tick_seconds);
    return cow_ticks_now();
}

static double seconds_since(cow_ticks started)
{
    int64_t ticks = (int64_t)(cow_ticks_now() - started - reading_ticks);
    return (double)MAX(ticks, 1) * tick_seconds;
}

cow_ticks cow_stopwatch_start_short(void)
{
    return tick_seconds > 0 ? cow_ticks_now() : cow_clock_refresh();
}

double cow_stopwatch_short_seconds(cow_ticks started)
{
    double seconds = seconds_since(started);
    return MIN(seconds, SHORT_SECONDS);
}

double cow_stopwatch_seconds(cow_ticks started)
{
    double seconds = seconds_since(started);
    if (seconds > READING_SECONDS) {
        double most = cow_cpu_seconds() - cpu_at_reading;
        seconds = MIN(seconds, most);
    }
    return MAX(seconds - cow_clock_left_out, 0);
}
