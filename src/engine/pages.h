/* cowtrace's own large blocks, mapped far away from PHP's.
 *
 * A huge block of PHP's grows in place only if nothing is mapped behind it. Otherwise it is copied,
 * and both copies count against memory_limit. So a mapping among PHP's, where the kernel and
 * malloc() would put it, decides whether some programs run out of memory.
 *
 * The linker sends cowtrace's own calls of malloc(), pemalloc() and their kin through own_malloc.c,
 * which maps the large ones here. */

#ifndef COW_ENGINE_PAGES_H
#define COW_ENGINE_PAGES_H

#include <stddef.h>

/* What the kernel can give in one fault, and map with one entry of the TLB. */
#define COW_LARGE_PAGE ((size_t)2 << 20)

/* Zeroed memory, in large pages if it has room for one. NULL if there is none. */
void *cow_pages_map(size_t size);

/* The same for memory that is used sparsely, and costs nothing until it is written. */
void *cow_pages_reserve(size_t size);

/* Moves pages to a larger mapping without copying them. NULL, and no change, if there is none. */
void *cow_pages_grow(void *pages, size_t size, size_t new_size);

void cow_pages_release(void *pages, size_t size);

#endif
