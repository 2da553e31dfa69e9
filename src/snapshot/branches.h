/* Shares a heap out among its paths, so that it can be compared with a later one. */

#ifndef COW_SNAPSHOT_BRANCHES_H
#define COW_SNAPSHOT_BRANCHES_H

#include "src/snapshot/request.h"

/* Fills in the picture's branches. Each live node's `note` is its row, and so is each branch's
 * `retainer`, for the listing. */
void cow_branches_find(cow_picture *picture, const cow_snapshot_request *request, cow_graph *graph);

#endif
