/* Finds the code of a function that a record knows only by its name. */

#ifndef COW_SNAPSHOT_LOOKUP_H
#define COW_SNAPSHOT_LOOKUP_H

#include "src/record/code.h"

/* NULL for a built-in, and for a closure or a file that is not among the frames from `top` out. */
const zend_op_array *cow_code_find(cow_code *code, zend_execute_data *top,
                                   const cow_function *function);

#endif
