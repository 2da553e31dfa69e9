/* The other calls of a function, in all the code that is loaded. */

#ifndef COW_ADVICE_CALLERS_H
#define COW_ADVICE_CALLERS_H

#include "src/source/body.h"

typedef struct {
    const cow_point *call;
    const zend_function *callee;
    const zend_execute_data *top; /* the innermost running frame */
    zend_long budget;             /* as in heap/edges.h */

    /* Asked of each other call by the same name, at a point with no frame. */
    bool (*agrees)(const void *context, const cow_point *other);
    const void *context;
} cow_caller_search;

/* Whether all agree. False too if the budget did not reach all the code. A method is matched by its
 * name alone, whatever its class, and a call through a callable is not seen. */
bool cow_callers_agree(const cow_caller_search *search);

#endif
