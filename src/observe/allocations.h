/* Follows each block from the line that allocates it to its release, and keeps a ledger of them. */

#ifndef COW_OBSERVE_ALLOCATIONS_H
#define COW_OBSERVE_ALLOCATIONS_H

#include "src/engine/shadow.h"
#include "src/record/profile.h"

/* What the hook tells of. `fresh` is true if it has just made a new block: see safepoint.h. */
typedef struct {
    /* After each allocation, for as long as a peak of the ledger needs a picture. */
    void (*picture_due)(bool fresh, size_t size);

    /* Time for a point of the timeline: much has been allocated, or the usage has moved. */
    void (*tick)(size_t low, size_t high, cow_profile_line spike, bool fresh);

    /* A built-in has allocated a block that was sampled. */
    void (*builtin_sampled)(const zend_execute_data *call);

    /* Just before a watched block is freed or resized, which ends its watch. */
    void (*watched)(const void *block, bool resized);
} cow_allocation_events;

/* Hooks the allocator, if that has not been done. Returns the ledger, or NULL if it cannot be
 * hooked. `events` must last. */
cow_ledger *cow_allocations_begin(const cow_allocation_events *events);

/* Takes the hook out. The ledger stays until `end`, but falls behind. */
void cow_allocations_unhook(void);

/* Takes the hook out and frees the ledger, which must have no peaks left. */
void cow_allocations_end(void);

/* NULL unless begun. */
cow_ledger *cow_allocations_ledger(void);

/* Sets whether new blocks are entered, and how many frames their stacks have. Releases are always
 * entered. */
void cow_allocations_listen(bool listening, uint32_t stack_depth);

/* Ticks now. */
void cow_allocations_tick(void);

/* memory_get_usage(). With USE_ZEND_ALLOC=0, that at the start and the blocks seen since. */
size_t cow_allocations_usage(void);

/* The bytes allocated under the ledger so far. See timeline.h. */
uint64_t cow_allocations_clock(void);

/* Asks to be told when a block goes. Returns false if there is no room; each success is to be
 * followed by the event or by `unwatch`. */
bool cow_allocations_watch(const void *block);
void cow_allocations_unwatch(const void *block);

/* The origin of a live block of 32 bytes or more: its stack if it was sampled, and else its line.
 * NULL if that is not known. */
const cow_origin *cow_allocations_origin(const void *block);

/* Where those are looked up, or NULL. */
const cow_shadow *cow_allocations_tags(void);

#endif
