/* Lists the roots: what the running frames, the program's code and PHP itself hold. Their links
 * have no parent. heap/edges.h says how they are handed over, and leads on from them. */

#ifndef COW_HEAP_ROOTS_H
#define COW_HEAP_ROOTS_H

#include "src/heap/stack.h"

/* Every root, those with the best names first. `top` is the innermost running frame, or NULL.
 * Not among them is what only C code holds, such as an autoloader; cow_read_object_at() finds such
 * objects. Nor are the pages of the running frames listed as blocks. */
void cow_roots_all(cow_edges *edges, const zend_execute_data *top);

/* The parts, for a search that takes them in an order of its own. See heap/stack.h for frames. */

/* The temporaries that an opline of this frame is about to use, but for its first operand. No live
 * range covers them. */
void cow_roots_of_operands(cow_edges *edges, const zend_execute_data *frame, const zend_op *opline);

/* The literals and static variables of a function, and of the closures written in it. */
void cow_roots_of_function(cow_edges *edges, const zend_op_array *code);

/* The constants, defaults and static properties of a class. */
void cow_roots_of_class(cow_edges *edges, const zend_class_entry *ce);

/* Calls `visit` for each of the program's own classes that is linked, newest first. */
void cow_roots_each_class(cow_edges *edges, void (*visit)(cow_edges *, const zend_class_entry *));

/* cow_roots_of_function() for each of the program's own functions and methods. */
void cow_roots_of_declared_code(cow_edges *edges);

/* The same for the files that are running, whose code lasts no longer; and the running closures. */
void cow_roots_of_running_code(cow_edges *edges, const zend_execute_data *frame);

void cow_roots_of_constants(cow_edges *edges);

/* Handlers, shutdown functions, output buffers, the request's input and a thrown exception. */
void cow_roots_of_engine(cow_edges *edges);

#endif
