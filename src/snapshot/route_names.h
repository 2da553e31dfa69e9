/* Names a path of the heap walk. */

#ifndef COW_SNAPSHOT_ROUTE_NAMES_H
#define COW_SNAPSHOT_ROUTE_NAMES_H

#include "src/heap/routes.h"
#include "src/record/picture.h"

/* Fills in the retainer's name, kind, function and `passing`. `top` is the innermost running frame,
 * or NULL. Needs cow_bodies_begin(). */
void cow_name_route(cow_retainer *retainer, cow_code *code, zend_execute_data *top,
                    const cow_routes *routes, uint32_t route);

#endif
