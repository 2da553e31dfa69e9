/* Finds the line that put a value where it is. */

#ifndef COW_SNAPSHOT_STORES_H
#define COW_SNAPSHOT_STORES_H

#include "src/snapshot/request.h"

/* The origin of the block in which a value keeps its elements, and so the line that last made room
 * for more; or NULL. */
const cow_origin *cow_growing_line(const cow_snapshot_request *request, cow_graph *graph,
                                   const zend_refcounted *value);

/* Where a closure is written; no line for any other value. */
cow_location cow_closure_line(const cow_snapshot_request *request, const zend_refcounted *value);

/* The same, if it binds $this and never uses it. */
cow_location cow_needless_binding(const cow_snapshot_request *request,
                                  const zend_refcounted *value);

/* The line that made a link from `holder`, as far as the code and the ledger tell. With
 * `everywhere`, a property that its own class never sets is looked for in all code. */
cow_location cow_storing_line(const cow_snapshot_request *request, cow_graph *graph,
                              const zend_refcounted *holder, const cow_link *link, bool everywhere);

/* The same for the link by which a node was first reached. */
cow_location cow_line_that_stored(const cow_snapshot_request *request, cow_graph *graph,
                                  const cow_value_node *node, bool everywhere);

#endif
