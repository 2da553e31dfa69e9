/* The CPU time that a built-in or an opcode spends itself: not in the functions that it calls back,
 * and not in cowtrace.
 *
 * Callbacks are seen by overriding zend_execute_ex and zend_execute_internal, only while the timed
 * C code runs. PHP code never finds them changed, so neither does the JIT. In a threaded PHP they
 * belong to all threads, and callbacks are not seen. */

#ifndef COW_OBSERVE_OWN_TIME_H
#define COW_OBSERVE_OWN_TIME_H

#include "src/engine/clock.h"

typedef struct {
    const zend_execute_data *frame; /* compared, never followed; NULL while nothing is timed */
    cow_ticks started;
    double seconds;
    bool called_back;
    bool duplicated; /* the probe has counted a copy of the built-in's */
} cow_own_time;

extern COW_HIDDEN COW_THREAD cow_own_time cow_timed;

static zend_always_inline bool cow_own_time_is_running(void)
{
    return cow_timed.frame != NULL;
}

/* Starts timing what the frame does. `outer` keeps the timing that this interrupts. */
void cow_own_time_begin(const zend_execute_data *frame, cow_own_time *outer);

/* Each stops, and goes on with `outer`. To discard spares the clock. */
cow_own_time cow_own_time_end(const cow_own_time *outer);
void cow_own_time_discard(const cow_own_time *outer);

/* Around cowtrace's own work, and a copy that is timed by itself. */
cow_own_time cow_own_time_pause(void);
void cow_own_time_resume(const cow_own_time *paused);

/* For when the timed code is left sideways: by a fatal error, or for another fiber. */
void cow_own_time_abandon(void);

/* For a copy that cannot be timed: how long it takes now to copy so many bytes. */
double cow_own_time_of_copying(size_t bytes);

/* The same for an array, whose elements are copied one by one. */
double cow_own_time_of_duplicating(const zend_array *array);

/* The most that freeing such an array is taken to cost. That happens later and elsewhere, so it is
 * allowed for: as long again as the making, up to this. The making may be mostly other work, or
 * pages fresh from the kernel. Freeing a string takes next to nothing. */
double cow_own_time_of_freeing(const zend_array *array);

#endif
