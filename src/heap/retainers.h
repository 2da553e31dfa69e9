/* Sums a graph's live values into rows: one for each path, under the row of what keeps its values
 * alive. Values that several paths hold thus get a row higher up, named for the shortest of them.
 */

#ifndef COW_HEAP_RETAINERS_H
#define COW_HEAP_RETAINERS_H

#include "src/heap/graph.h"

typedef struct {
    uint32_t parent; /* an earlier row; row 0 stands for the roots */
    uint32_t route;
    uint32_t node; /* one of its values, or 0 */
    size_t bytes;  /* with those of the rows under it */
    uint64_t count;
    uint64_t elements;
    uint64_t shared;            /* how many of `count` have a holder off this path */
    const zend_class_entry *ce; /* of its objects, unless `mixed` */
    bool mixed;
} cow_row;

typedef struct {
    cow_row *items;
    uint32_t count;
    uint32_t capacity;
} cow_rows;

/* Takes each live node's `note` as its keeper, and replaces it with the node's row. The caller
 * frees `items`, which is persistent. */
cow_rows cow_rows_of(cow_graph *graph);

#endif
