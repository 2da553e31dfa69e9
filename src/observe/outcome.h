/* Sees how the request ends. The first failure counts, and any failure counts over exit(). */

#ifndef COW_OBSERVE_OUTCOME_H
#define COW_OBSERVE_OUTCOME_H

#include "php.h"
#include "src/record/ending.h"

/* After start-up, in any mode but off. None of its hooks turns the JIT off. */
void cow_outcome_install(void);

void cow_outcome_request_start(void);
void cow_outcome_request_end(void);

/* An error observer. */
void cow_outcome_on_error(int type, zend_string *file, uint32_t line, zend_string *message);

/* Notes an uncaught exception if the stack below `frame` is that of the program's own handler for
 * those. The engine tells nobody when it calls one. */
void cow_outcome_note_stack(const zend_execute_data *frame);

/* For the ends that raise no error: the process is about to go. */
void cow_outcome_note_signal(void);
void cow_outcome_note_hard_memory_limit(void);
void cow_outcome_note_immediate_exit(void);

/* True before pcntl_exec(), and false once that has failed. */
void cow_outcome_note_exec(bool replaced);

/* Its names last until the request ends. */
cow_ending cow_outcome_now(void);

#endif
