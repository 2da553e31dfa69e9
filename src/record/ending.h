/* How a run ended. Holds no pointer into the traced program. */

#ifndef COW_RECORD_ENDING_H
#define COW_RECORD_ENDING_H

#include <stdint.h>

typedef enum {
    COW_RUNNING,
    COW_COMPLETED,
    COW_EXECUTED, /* by another program, through pcntl_exec() */
    COW_EXITED,
    COW_UNCAUGHT,
    COW_FATAL,
    COW_TIME_LIMIT,
    COW_MEMORY_LIMIT,
    COW_SIGNALLED,
} cow_outcome;

typedef struct {
    cow_outcome outcome;

    /* Of the error, each where it is known. */
    const char *class_name;
    const char *file;
    uint32_t line;
} cow_ending;

static inline const char *cow_outcome_name(cow_outcome outcome)
{
    static const char *const names[] = {
        [COW_RUNNING] = "running",       [COW_COMPLETED] = "completed",
        [COW_EXECUTED] = "exec",         [COW_EXITED] = "exit",
        [COW_UNCAUGHT] = "exception",    [COW_FATAL] = "fatal",
        [COW_TIME_LIMIT] = "time-limit", [COW_MEMORY_LIMIT] = "memory-limit",
        [COW_SIGNALLED] = "signal",
    };
    return names[outcome];
}

#endif
