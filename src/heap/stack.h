/* Lists what call frames hold: $this, variables, arguments, temporaries and unfinished calls. */

#ifndef COW_HEAP_STACK_H
#define COW_HEAP_STACK_H

#include "src/heap/edges.h"

/* The running frames from `top` down, and the globals. Their links are roots. */
void cow_stack_running(cow_edges *edges, const zend_execute_data *top);

/* The closure and the generator of a running frame of PHP code. */
void cow_stack_runner(cow_edges *edges, const zend_execute_data *frame);

/* A generator's frame, which has passed the reader. What a running one holds is listed with the
 * running frames, so only its block is listed here. */
void cow_stack_of_generator(cow_edges *edges, const zend_execute_data *frame, bool running);

/* A suspended fiber's frames from `top` down to `bottom`, and the pages that they lie in. */
void cow_stack_of_fiber(cow_edges *edges, const zend_execute_data *top,
                        const zend_execute_data *bottom);

#endif
