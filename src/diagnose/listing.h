/* Chooses the rows that a picture lists, and names them. */

#ifndef COW_DIAGNOSE_LISTING_H
#define COW_DIAGNOSE_LISTING_H

#include "src/diagnose/sitting.h"
#include "src/heap/retainers.h"

/* Fills in the retainers and `explained`. Each finding's `retainer` and `twin` come in as rows, or
 * 0, and leave as retainers. */
void cow_list_retainers(cow_picture *picture, const cow_sitting *sitting, const cow_graph *graph,
                        const cow_rows *rows);

#endif
