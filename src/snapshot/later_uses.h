/* Whether the code that is still to run puts a container to use, once the running loops are over.
 */

#ifndef COW_SNAPSHOT_LATER_USES_H
#define COW_SNAPSHOT_LATER_USES_H

#include "src/snapshot/keepers.h"

/* The outermost frame that is in a loop, or NULL. */
const zend_execute_data *cow_looping_frame(zend_execute_data *top);

/* The root of a path whose anchor is a variable or $this, or the items of a collection in one; else
 * NULL. */
const cow_route *cow_route_variable(const cow_routes *routes, const cow_route *anchor);

/* `grown` is the line that last made room in the container, or NULL. */
bool cow_is_used_later(const cow_snapshot_request *request, cow_graph *graph,
                       const cow_route *anchor, const cow_keeper *keeper, const cow_origin *grown,
                       const zend_execute_data *looping);

#endif
