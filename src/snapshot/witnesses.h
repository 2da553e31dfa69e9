/* Arrays may be equal only until they are filled, and a write in place allocates nothing. So a few
 * of each finding's are kept in sight: see observe/witnesses.h. */

#ifndef COW_SNAPSHOT_WITNESSES_H
#define COW_SNAPSHOT_WITNESSES_H

#include "src/snapshot/savings.h"

/* Straight after the search for waste. `sums` has the sum of each of the picture's findings. */
void cow_witnesses_choose(cow_picture *picture, const cow_graph *graph,
                          const cow_saving *const *sums);

/* Whether the array is no longer as it was. Its table must not have been freed. */
bool cow_witness_has_changed(const cow_witness *witness);

#endif
