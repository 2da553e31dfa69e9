/* Finds which links to cut so that refcounts alone would free some garbage. */

#ifndef COW_SNAPSHOT_CUTS_H
#define COW_SNAPSHOT_CUTS_H

#include "src/snapshot/request.h"

/* Fills in the finding's `cycle`, `stored` and `closure` from a node on one of its cycles. Needs
 * the graph's addresses. */
void cow_cuts_find(cow_finding *finding, const cow_snapshot_request *request, cow_graph *graph,
                   uint32_t node);

#endif
