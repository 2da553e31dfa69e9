/* A number for each block of an allocator, found from the block's address alone.
 *
 * Each 2 MB of addresses, the size and alignment of PHP's chunks, has a table with an entry for
 * every grain of it: no two blocks of that size or more share one. With a grain of 32 bytes the
 * whole takes an eighth of the heap's size. Tables with the fine grain are used sparsely, and the
 * kernel gives them their pages as they are first written. */

#ifndef COW_ENGINE_SHADOW_H
#define COW_ENGINE_SHADOW_H

#include "src/engine/compat.h"

#define COW_SHADOW_GRAIN 32
#define COW_SHADOW_FINE_GRAIN 8
#define COW_SHADOW_RECENT 512

typedef struct {
    uintptr_t chunks[COW_SHADOW_RECENT];
    uintptr_t bases[COW_SHADOW_RECENT]; /* where each one's table would have address 0 */
    size_t grain;
    HashTable tables; /* by chunk number */
    char *unused;     /* the rest of the latest mapping */
    char *end;
} cow_shadow;

/* Each function that takes a `grain` must be given this one. It is passed so as to be a constant.
 */
void cow_shadow_init(cow_shadow *shadow, size_t grain);
void cow_shadow_destroy(cow_shadow *shadow);

/* Whether the table of a block's chunk was used lately. */
static zend_always_inline bool cow_shadow_is_recent(const cow_shadow *shadow, const void *block)
{
    uintptr_t chunk = (uintptr_t)block / ZEND_MM_CHUNK_SIZE;
    return EXPECTED(shadow->chunks[chunk % COW_SHADOW_RECENT] == chunk);
}

/* The block's entry, if so. Otherwise an address that is only good for prefetching. */
static zend_always_inline uint32_t *cow_shadow_recent(const cow_shadow *shadow, const void *block,
                                                      size_t grain)
{
    uintptr_t base = shadow->bases[(uintptr_t)block / ZEND_MM_CHUNK_SIZE % COW_SHADOW_RECENT];
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the base lies outside of the table
    return (uint32_t *)(base + (uintptr_t)block / grain * sizeof(uint32_t));
}

/* Makes a block's table recent. Returns false if it has none, unless `make` can give it one. */
bool cow_shadow_recall(cow_shadow *shadow, const void *block, bool make);

/* The entry of a block, 0 until it is set. NULL if there is no memory for it. */
static zend_always_inline uint32_t *cow_shadow_entry(cow_shadow *shadow, const void *block,
                                                     size_t grain)
{
    return cow_shadow_is_recent(shadow, block) || cow_shadow_recall(shadow, block, true)
               ? cow_shadow_recent(shadow, block, grain)
               : NULL;
}

/* What the entry of any address holds. */
static zend_always_inline uint32_t cow_shadow_read(cow_shadow *shadow, const void *block,
                                                   size_t grain)
{
    return cow_shadow_is_recent(shadow, block) || cow_shadow_recall(shadow, block, false)
               ? *cow_shadow_recent(shadow, block, grain)
               : 0;
}

#endif
