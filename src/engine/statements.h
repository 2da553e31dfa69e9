/* The marks that the compiler puts before statements under `php -e`. */

#ifndef COW_ENGINE_STATEMENTS_H
#define COW_ENGINE_STATEMENTS_H

#include "src/engine/compat.h"

/* Whether this EXT_STMT is the one before the return that the compiler adds to each function. */
static inline bool cow_marks_implicit_return(const zend_op_array *code, const zend_op *mark)
{
    const zend_op *end = code->opcodes + code->last;
    return code->function_name && mark + 3 >= end &&
           (mark + 2 == end || mark[1].opcode == ZEND_VERIFY_RETURN_TYPE);
}

#endif
