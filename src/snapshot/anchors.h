/* What a path is known by wherever the program stands. */

#ifndef COW_SNAPSHOT_ANCHORS_H
#define COW_SNAPSHOT_ANCHORS_H

#include "src/snapshot/route_names.h"

/* A path's last property, passing over those of collections; or else its root. */
uint32_t cow_route_anchor(const cow_routes *routes, uint32_t route);

/* A path from its anchor on, less the elements that it ends in: `Bus->listeners`. The class
 * is that of `holder`, unless it is NULL. Free it with pefree(). Needs cow_bodies_begin(). */
cow_term *cow_name_route_briefly(cow_code *code, zend_execute_data *top, const cow_routes *routes,
                                 uint32_t route, const zend_object *holder);

#endif
