/* Follows each block from the line that allocates it to its release, and keeps a ledger of them. */

#ifndef COW_OBSERVE_ALLOCATIONS_H
#define COW_OBSERVE_ALLOCATIONS_H

#include "src/record/ledger.h"

/* Called after each allocation for as long as a peak of the ledger needs a picture. `fresh` is
 * false after a resize. */
typedef void (*cow_picture_due)(bool fresh);

/* Hooks the allocator, if that has not been done. Returns the ledger, or NULL if it cannot be
 * hooked. */
cow_ledger *cow_allocations_begin(cow_picture_due on_due);

/* Takes the hook out. The ledger stays until `end`, but falls behind. */
void cow_allocations_unhook(void);

/* Takes the hook out and frees the ledger, which must have no peaks left. */
void cow_allocations_end(void);

/* NULL unless begun. */
cow_ledger *cow_allocations_ledger(void);

/* Sets whether new blocks are entered, and how many frames their stacks have. Releases are always
 * entered. */
void cow_allocations_listen(bool listening, uint32_t stack_depth);

/* memory_get_usage(). With USE_ZEND_ALLOC=0, that at the start and the blocks seen since. */
size_t cow_allocations_usage(void);

/* The line that allocated a live block of 32 bytes or more; NULL if that is not known. */
const cow_origin *cow_allocations_origin(const void *block);

/* The line that last asked for a picture, or NULL. */
const cow_origin *cow_allocations_latest(void);

#endif
