/* A number for each block of an allocator, found from the block's address alone.
 *
 * Each 2 MB of addresses, the size and alignment of PHP's chunks, has a table with an entry for
 * every 32 bytes: no two blocks of that size or more share one. Smaller blocks have entries of
 * their own, for every 8 bytes. The kernel gives a table its pages as they are first written, so
 * the whole takes about an eighth of the heap's size. */

#ifndef COW_ENGINE_SHADOW_H
#define COW_ENGINE_SHADOW_H

#include "src/engine/compat.h"
#include "src/engine/pages.h"

#define COW_SHADOW_GRAIN 32
#define COW_SHADOW_FINE_GRAIN 8
#define COW_SHADOW_RECENT 256

typedef struct {
    uintptr_t chunks[COW_SHADOW_RECENT];
    uint32_t *recent[COW_SHADOW_RECENT];
    HashTable tables; /* by chunk number */
} cow_shadow;

void cow_shadow_init(cow_shadow *shadow);
void cow_shadow_destroy(cow_shadow *shadow);

/* The table of a chunk, made on first sight. NULL if there is no memory for it. */
uint32_t *cow_shadow_table(cow_shadow *shadow, uintptr_t chunk);

/* Whether the table of a block's chunk was used lately. */
static zend_always_inline bool cow_shadow_is_recent(const cow_shadow *shadow, const void *block)
{
    uintptr_t chunk = (uintptr_t)block / ZEND_MM_CHUNK_SIZE;
    return EXPECTED(shadow->chunks[chunk % COW_SHADOW_RECENT] == chunk);
}

/* That table, if so. */
static zend_always_inline uint32_t *cow_shadow_recent(const cow_shadow *shadow, const void *block)
{
    return shadow->recent[(uintptr_t)block / ZEND_MM_CHUNK_SIZE % COW_SHADOW_RECENT];
}

static zend_always_inline uint32_t *cow_shadow_within(uint32_t *table, const void *block,
                                                      size_t size)
{
    size_t offset = (uintptr_t)block % ZEND_MM_CHUNK_SIZE;
    if (EXPECTED(size >= COW_SHADOW_GRAIN)) {
        return table + offset / COW_SHADOW_GRAIN;
    }
    return table + ZEND_MM_CHUNK_SIZE / COW_SHADOW_GRAIN + offset / COW_SHADOW_FINE_GRAIN;
}

/* The entry of a block of this size, 0 until it is set. NULL if there is no memory for it. */
static zend_always_inline uint32_t *cow_shadow_entry(cow_shadow *shadow, const void *block,
                                                     size_t size)
{
    if (cow_shadow_is_recent(shadow, block)) {
        return cow_shadow_within(cow_shadow_recent(shadow, block), block, size);
    }
    uint32_t *table = cow_shadow_table(shadow, (uintptr_t)block / ZEND_MM_CHUNK_SIZE);
    return table ? cow_shadow_within(table, block, size) : NULL;
}

#endif
