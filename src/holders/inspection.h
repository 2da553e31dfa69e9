/* Everything that cowtrace_inspect() says about who keeps a value, and what the value keeps. */

#ifndef COW_HOLDERS_INSPECTION_H
#define COW_HOLDERS_INSPECTION_H

#include "src/holders/holders.h"
#include "src/heap/retained.h"
#include "src/record/cycle.h"

typedef struct {
    /* Set by the caller. */
    const zval *slot; /* its value, and the reference if it holds one, have passed the reader */
    bool borrowed;    /* the slot has no part in the refcount */
    bool pinned;      /* unset() would act on a copy of an array around the slot */
    zend_execute_data *top;
    bool exact_oplines;

    /* Results. */
    cow_holders holders; /* of the value */
    cow_holders bound;   /* of the reference, where that is all that keeps the value */
    cow_retained retained;

    /* Results for an object. */
    const cow_holder *kept_by; /* in either list: keeps it alive without the slot; or NULL */
    cow_hops cycle;            /* the shortest through the value */
} cow_inspection;

void cow_inspect(cow_code *code, cow_inspection *inspection);
void cow_inspection_free(cow_inspection *inspection);

#endif
