/* Pictures the heap: walks it, finds who keeps each value and what could be saved, and keeps the
 * largest rows. */

#ifndef COW_DIAGNOSE_PICTURE_H
#define COW_DIAGNOSE_PICTURE_H

#include "src/diagnose/savings.h"

typedef struct {
    cow_code *code;
    zend_execute_data *top; /* the innermost running frame, or NULL */
    size_t usage;           /* memory_get_usage(); 0 if the allocator keeps no count */
    bool detailed;          /* list more rows, however small */
    cow_provenance provenance;
} cow_sitting;

/* Runs no PHP code, and allocates only outside memory_limit. The picture has one user. */
cow_picture *cow_picture_take(const cow_sitting *sitting);

#endif
