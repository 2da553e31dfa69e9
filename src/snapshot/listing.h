/* Chooses the rows that a picture lists, and names them. */

#ifndef COW_SNAPSHOT_LISTING_H
#define COW_SNAPSHOT_LISTING_H

#include "src/snapshot/request.h"
#include "src/heap/retainers.h"

/* Fills in the retainers and `explained`. Each `retainer` and `twin` of its findings and
 * branches comes in as a row, or 0, and leaves as a retainer. */
void cow_list_retainers(cow_picture *picture, const cow_snapshot_request *request, cow_graph *graph,
                        const cow_rows *rows);

#endif
