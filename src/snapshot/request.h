/* The moment at which the heap is pictured, and what is asked of the picture. */

#ifndef COW_SNAPSHOT_REQUEST_H
#define COW_SNAPSHOT_REQUEST_H

#include "src/snapshot/savings.h"

typedef struct {
    cow_code *code;
    zend_execute_data *top;       /* the innermost running frame, or NULL */
    size_t usage;                 /* memory_get_usage(); 0 if the allocator keeps no count */
    bool searched;                /* look for what could be saved */
    bool detailed;                /* list more rows, however small */
    const zend_array *namespaces; /* strings, or NULL: list their objects and what those hold */
    cow_provenance provenance;
} cow_snapshot_request;

#endif
