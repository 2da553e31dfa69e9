/* Follows a growing container back to the calls that fill it.
 *
 * A store allocates nothing, so the ledger has only the one that last made room, which may be of an
 * entry that came and went. The calls are therefore read from the code, by the names of methods. */

#ifndef COW_SNAPSHOT_CAUSES_H
#define COW_SNAPSHOT_CAUSES_H

#include "src/snapshot/keepers.h"

/* Sets `store` and `call` of the branch's `filling`, if a function that made its entries calls a
 * method that stores, and the ledger's store did not come from there. */
void cow_find_filling_call(cow_branch *branch, const cow_snapshot_request *request,
                           cow_graph *graph, const cow_keeper *keeper);

/* Sets `enabled` and `flag` of it, if the store depends on a property that a call has turned on. */
void cow_find_enabling_call(cow_branch *branch, const cow_snapshot_request *request,
                            const cow_keeper *keeper);

#endif
