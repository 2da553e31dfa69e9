/* Pictures the heap: walks it, finds who keeps each value and what could be saved, and keeps the
 * largest rows. */

#ifndef COW_SNAPSHOT_PICTURE_H
#define COW_SNAPSHOT_PICTURE_H

#include "src/snapshot/request.h"

/* Runs no PHP code, and allocates only outside memory_limit. The picture has one user. */
cow_picture *cow_picture_take(const cow_snapshot_request *request);

#endif
