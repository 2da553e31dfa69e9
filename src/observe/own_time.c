#include "src/observe/own_time.h"

/* A longer copy is taken to go at the rate of this one. */
#define MOST_REPLAYED ((size_t)64 << 10)

#define SECONDS_TO_FREE_A_TABLE 15e-9
#define SECONDS_TO_PASS_A_SLOT 0.4e-9
#define SECONDS_TO_RELEASE_A_SLOT 8e-9

COW_THREAD cow_own_time cow_timed;

static void (*next_execute)(zend_execute_data *frame);
static void (*next_execute_internal)(zend_execute_data *call, zval *result);

static void php_callback(zend_execute_data *frame)
{
    cow_own_time paused = cow_own_time_pause();
    zend_execute_ex(frame);
    paused.called_back = true;
    cow_own_time_resume(&paused);
}

static void builtin_callback(zend_execute_data *call, zval *result)
{
    cow_own_time paused = cow_own_time_pause();
    (zend_execute_internal ? zend_execute_internal : execute_internal)(call, result);
    paused.called_back = true;
    cow_own_time_resume(&paused);
}

static zend_always_inline void run(void)
{
    if (!COW_THREADED) {
        next_execute = zend_execute_ex;
        next_execute_internal = zend_execute_internal;
        zend_execute_ex = php_callback;
        zend_execute_internal = builtin_callback;
    }
    cow_timed.started = cow_stopwatch_start();
}

void cow_own_time_abandon(void)
{
    if (cow_timed.frame && !COW_THREADED) {
        zend_execute_ex = next_execute;
        zend_execute_internal = next_execute_internal;
    }
    cow_timed.frame = NULL;
}

cow_own_time cow_own_time_pause(void)
{
    if (!cow_timed.frame) {
        return (cow_own_time){0};
    }
    cow_timed.seconds += cow_stopwatch_seconds(cow_timed.started);
    cow_own_time paused = cow_timed;
    cow_own_time_abandon();
    return paused;
}

void cow_own_time_resume(const cow_own_time *paused)
{
    if (paused->frame) {
        cow_own_time_abandon();
        cow_timed = *paused;
        run();
    }
}

void cow_own_time_begin(const zend_execute_data *frame, cow_own_time *outer)
{
    outer->frame = NULL;
    if (UNEXPECTED(cow_timed.frame != NULL)) {
        *outer = cow_own_time_pause();
    }
    cow_timed = (cow_own_time){.frame = frame};
    run();
}

cow_own_time cow_own_time_end(const cow_own_time *outer)
{
    cow_own_time timing = cow_own_time_pause();
    cow_own_time_resume(outer);
    return timing;
}

void cow_own_time_discard(const cow_own_time *outer)
{
    cow_own_time_abandon();
    if (UNEXPECTED(outer->frame != NULL)) {
        cow_own_time_resume(outer);
    }
}

double cow_own_time_of_copying(size_t bytes)
{
    size_t replayed = MIN(bytes, MOST_REPLAYED);
    /* Not pemalloc(), which ends the program when memory runs out. */
    char *block = malloc(2 * replayed + 1);
    if (!block) {
        return 0;
    }
    memset(block, 1, 2 * replayed);
    cow_ticks started = cow_stopwatch_start();
    memcpy(block + replayed, block, replayed);
    __asm__ volatile("" : : "r"(block) : "memory");
    double seconds = cow_stopwatch_seconds(started);
    free(block);
    return seconds * (double)bytes / (double)MAX(replayed, 1);
}

double cow_own_time_of_duplicating(const zend_array *array)
{
    size_t replayed = MIN(array->nNumUsed, MOST_REPLAYED / sizeof(zval));
    zval *block = malloc(replayed * sizeof *block + 1);
    if (!block) {
        return 0;
    }
    memset(block, 1, replayed * sizeof *block);
    cow_ticks started = cow_stopwatch_start();
    for (uint32_t i = 0; i < replayed; i++) {
        const zval *slot = cow_element_at(array, i);
        ZVAL_COPY_VALUE(&block[i], slot);
        Z_EXTRA(block[i]) = Z_REFCOUNTED_P(slot) ? Z_REFCOUNT_P(slot) : 0;
    }
    __asm__ volatile("" : : "r"(block) : "memory");
    double seconds = cow_stopwatch_seconds(started);
    free(block);
    return seconds * (double)array->nNumUsed / (double)MAX(replayed, 1);
}

double cow_own_time_of_freeing(const zend_array *array)
{
    uint32_t used = array->nNumUsed;
    bool counted = used > 0 && (!HT_HAS_STATIC_KEYS_ONLY(array) ||
                                Z_REFCOUNTED_P(cow_element_at(array, used / 2)));
    return SECONDS_TO_FREE_A_TABLE +
           used * (counted ? SECONDS_TO_RELEASE_A_SLOT : SECONDS_TO_PASS_A_SLOT);
}
