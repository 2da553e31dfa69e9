#include "src/engine/mapped.h"

#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

#if __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#else
#define VALGRIND_GET_VBITS(start, bits, size) ((void)(start), (void)(bits), (void)(size), 0)
#endif

/* What VALGRIND_GET_VBITS answers. It reports no error. */
enum {
    NO_MEMCHECK = 0,
    NOT_ADDRESSABLE = 3
};

/* FUTEX_CMP_REQUEUE_PRIVATE. musl comes without the kernel's headers. */
#define COMPARE_AND_REQUEUE (4L | 128L)

extern __attribute__((weak, visibility("default"))) void *__asan_region_is_poisoned(void *, size_t);

/* The leading members of structures that are private to zend_alloc.c. */
typedef struct chunk {
    const zend_mm_heap *heap;
    const struct chunk *next;
} chunk;

typedef struct huge_block {
    uintptr_t start;
    size_t size;
    const struct huge_block *next;
} huge_block;

static COW_THREAD bool missed_huge_blocks;

/* The heap's own structure lies in the first page of its first chunk. Its members vary with the
 * version and the distribution's patches, but the list of huge blocks is always the one before the
 * pointer to that chunk. */
static const huge_block *const *huge_list(const chunk *first)
{
    const void *const *member = (const void *const *)first->heap;
    for (member++; (uintptr_t)member < (uintptr_t)first + COW_MAPPED_PAGE; member++) {
        if (*member == first) {
            return (const huge_block *const *)(member - 1);
        }
    }
    return NULL;
}

uintptr_t cow_mapped_first_chunk(void)
{
    const zend_mm_heap *heap = zend_mm_get_heap();
    uintptr_t offset = (uintptr_t)heap % ZEND_MM_CHUNK_SIZE;
    const chunk *first = (const chunk *)((const char *)heap - offset);
    if (offset >= COW_MAPPED_PAGE || !cow_mapped_checker_allows((uintptr_t)first, sizeof *first) ||
        first->heap != heap) {
        return 0;
    }
    /* An extension may have put a heap of its own in place, which only passes requests on. The
     * table of globals always has a block, so see whose that is. */
    uintptr_t sample = (uintptr_t)HT_GET_DATA_ADDR(&EG(symbol_table));
    const chunk *next = first;
    do {
        if (sample - (uintptr_t)next < ZEND_MM_CHUNK_SIZE) {
            return (uintptr_t)first;
        }
        next = next->next;
    } while (next != first);
    return 0;
}

/* An entry of the list is a small block of the heap's own. */
static bool is_entry_of(const chunk *first, const huge_block *entry, const chunk **known)
{
    const chunk *around =
        (const chunk *)((const char *)entry - (uintptr_t)entry % ZEND_MM_CHUNK_SIZE);
    if (around != *known && (!cow_mapped_page_is_readable((uintptr_t)around) ||
                             !cow_mapped_checker_allows((uintptr_t)around, sizeof *around) ||
                             around->heap != first->heap)) {
        return false;
    }
    *known = around;
    return (uintptr_t)entry % sizeof(void *) == 0 &&
           (uintptr_t)(entry + 1) - (uintptr_t)around <= ZEND_MM_CHUNK_SIZE;
}

/* Whether this is a list of blocks that, with the chunks, hold all that is in use and no more than
 * is mapped. */
static bool is_huge_list(const chunk *first, const huge_block *entry, size_t bytes)
{
    size_t mapped = zend_memory_usage(true);
    for (const chunk *known = first; entry; entry = entry->next) {
        if (!is_entry_of(first, entry, &known) || entry->start % ZEND_MM_CHUNK_SIZE != 0 ||
            entry->size == 0 || entry->size % COW_MAPPED_PAGE != 0 || bytes > mapped ||
            entry->size > mapped - bytes) {
            return false;
        }
        bytes += entry->size;
    }
    return zend_memory_usage(false) <= bytes;
}

void cow_mapped_each(uintptr_t first_chunk, cow_mapping_visitor visit, void *context)
{
    const chunk *first = (const chunk *)first_chunk;
    const chunk *next = first;
    size_t bytes = 0;
    do {
        visit(context, (uintptr_t)next, ZEND_MM_CHUNK_SIZE);
        bytes += ZEND_MM_CHUNK_SIZE;
        next = next->next;
    } while (next != first);

    const huge_block *const *list = huge_list(first);
    if (!list || !is_huge_list(first, *list, bytes)) {
        missed_huge_blocks = true;
        return;
    }
    for (const huge_block *block = *list; block; block = block->next) {
        visit(context, block->start, block->size);
    }
}

bool cow_mapped_missed_huge_blocks(void)
{
    return missed_huge_blocks;
}

static bool has_memcheck(void)
{
    char byte = 0;
    char bits;
    return VALGRIND_GET_VBITS(&byte, &bits, 1) != NO_MEMCHECK;
}

/* The kernel compares the word at `page` with 0, then wakes and moves no thread. Unlike a write to
 * a pipe this needs no descriptor, and a sandbox that refused futexes would break libc's locks. */
bool cow_mapped_page_is_readable(uintptr_t page)
{
    int saved = errno;
    uint32_t other = 0;
    bool readable = has_memcheck() ||
                    syscall(SYS_futex, page, COMPARE_AND_REQUEUE, 0L, 0L, &other, 0L) == 0 ||
                    errno == EAGAIN;
    errno = saved;
    return readable;
}

bool cow_mapped_has_checker(void)
{
    return __asan_region_is_poisoned || has_memcheck();
}

bool cow_mapped_checker_allows(uintptr_t start, size_t size)
{
    if (__asan_region_is_poisoned) {
        return !__asan_region_is_poisoned((void *)start, size);
    }
    char bits[256];
    for (size_t done = 0; done < size; done += sizeof bits) {
        size_t part = MIN(size - done, sizeof bits);
        if (VALGRIND_GET_VBITS(start + done, bits, part) == NOT_ADDRESSABLE) {
            return false;
        }
    }
    return true;
}
