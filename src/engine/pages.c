#include "src/engine/pages.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>

/* The largest page that any platform has. */
#define GRAIN ((uintptr_t)64 << 10)

/* The kernel fills the address space from the libraries downwards. An eighth of the way down, which
 * is 16 TB on x86-64, nothing else ever comes. Nothing is reserved there, as that would count
 * against `ulimit -v`; and if an address is taken after all, the kernel picks another. */
static void *next_address(size_t size, uintptr_t grain)
{
    static _Atomic uintptr_t used;
    uintptr_t library = (uintptr_t)&used;
    uintptr_t offset = atomic_fetch_add(&used, size + 2 * grain) % (library / 16);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): only a hint
    return (void *)((library - library / 8 + offset + grain) & ~(grain - 1));
}

static void *map(size_t size, uintptr_t grain, int flags)
{
    void *pages = mmap(next_address(size, grain), size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void *cow_pages_map(size_t size)
{
    bool large = size >= COW_LARGE_PAGE;
    void *pages = map(size, large ? COW_LARGE_PAGE : GRAIN, 0);
    if (pages && large) {
        madvise(pages, size, MADV_HUGEPAGE);
    }
    return pages;
}

void *cow_pages_reserve(size_t size)
{
    void *pages = map(size, GRAIN, MAP_NORESERVE);
    if (pages) {
        /* One write must not bring in 2 MB. */
        madvise(pages, size, MADV_NOHUGEPAGE);
    }
    return pages;
}

void *cow_pages_grow(void *pages, size_t size, size_t new_size)
{
    void *place = cow_pages_map(new_size);
    if (place && mremap(pages, size, new_size, MREMAP_MAYMOVE | MREMAP_FIXED, place) != place) {
        cow_pages_release(place, new_size);
        return NULL;
    }
    return place;
}

void cow_pages_release(void *pages, size_t size)
{
    if (pages) {
        munmap(pages, size);
    }
}
