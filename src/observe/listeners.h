/* The records that take what is observed now, and the names that they share. */

#ifndef COW_OBSERVE_LISTENERS_H
#define COW_OBSERVE_LISTENERS_H

#include "src/record/record.h"

typedef struct {
    cow_record *first; /* NULL is all that a hook needs to see while nothing is traced */

    /* What at least one of them asks for. */
    bool steps;
    bool derived;
    bool calls;
    bool memory;
} cow_listeners;

extern COW_HIDDEN COW_THREAD cow_listeners cow_listening;

/* The names and functions met in this request. */
extern COW_HIDDEN COW_THREAD cow_code cow_request_code;

#define COW_EACH_LISTENING(record)                                                                 \
    for (cow_record *record = cow_listening.first; (record); (record) = (record)->next_listening)

void cow_listeners_clear(void);
void cow_listeners_add(cow_record *record);

/* Notes in each listening record that it missed something. */
void cow_listeners_note_gap(cow_gap gap);

/* Whether the C stack has enough left for a diagnosis or a walk of the heap. Notes it if not. */
bool cow_listeners_have_stack(void);

/* Leaves the CPU time since `started`, a cow_cpu_seconds(), out of each listening record's and any
 * timed copy's, and gives it back to max_execution_time. For cowtrace's own scans and walks. */
void cow_listeners_discount(double started);

#endif
