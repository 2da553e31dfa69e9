/* Which addresses can be read: what PHP's allocator has mapped, and what the kernel or a memory
 * checker says of the rest. Nothing here reads the address that it is asked about. */

#ifndef COW_ENGINE_MAPPED_H
#define COW_ENGINE_MAPPED_H

#include "src/engine/compat.h"

/* The smallest page that any platform has. */
#define COW_MAPPED_PAGE 4096

/* The first chunk of the heap that holds this thread's values, whether or not it has custom
 * handlers. 0 if they come from elsewhere, as under USE_ZEND_ALLOC=0. */
uintptr_t cow_mapped_first_chunk(void);

/* Calls `visit` for each chunk and huge block of that heap. Each starts at a multiple of
 * ZEND_MM_CHUNK_SIZE. */
typedef void (*cow_mapping_visitor)(void *context, uintptr_t start, size_t size);
void cow_mapped_each(uintptr_t first_chunk, cow_mapping_visitor visit, void *context);

/* Whether that has ever left the huge blocks out, as their list was not as expected. */
bool cow_mapped_missed_huge_blocks(void);

/* Asks the kernel, which takes a system call. Always true under memcheck, which knows better. */
bool cow_mapped_page_is_readable(uintptr_t page);

/* Whether AddressSanitizer or Valgrind's memcheck is watching. */
bool cow_mapped_has_checker(void);

/* Whether that checker would let this part of a readable page be read. */
bool cow_mapped_checker_allows(uintptr_t start, size_t size);

#endif
