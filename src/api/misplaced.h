/* Settings that have no effect where they were written. Each is logged once by each process or
 * thread, at the start of a request: before that, a server has nowhere to log that people read. */

#ifndef COW_API_MISPLACED_H
#define COW_API_MISPLACED_H

#include "php.h"

typedef enum {
    COW_MISPLACED_MODE,
    COW_MISPLACED_PROBE,
    COW_MISPLACED_OUTPUT,
    COW_MISPLACED_LABEL,
    COW_MISPLACED_SAMPLE_RATE,
    COW_MISPLACED_EXTENSION /* loaded by a pool */
} cow_misplaced;

void cow_misplaced_note(cow_misplaced setting);

/* Logs what has been noted. In a first request, also looks through php.ini. */
void cow_misplaced_request_start(void);

#endif
