/* What cowtrace's own calls of malloc(), pemalloc() and their kin are linked to: see config.m4 and
 * pages.h. A block that the C library would map by itself is mapped apart instead. Such a block
 * must not be given to the engine to free or resize. */

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "src/engine/mapped.h"
#include "src/engine/pages.h"
#include "zend_multiply.h"

#include <malloc.h>
#include <stdatomic.h>

#ifdef COMPILE_DL_COWTRACE

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names

/* glibc and musl map blocks from about 128 KB on. */
#define SMALLEST_MAPPING ((size_t)128 << 10)
#define LEAST_LARGE (SMALLEST_MAPPING - COW_MAPPED_PAGE)

/* Fresh pages cost a fault each, so a few freed mappings of each small size are kept. */
#define SPARE_SIZES 5
#define SPARES 4

#define SEAL UINT64_C(0x636f777472616365)

/* Begins a mapping. The seal tells it from what lies before a block of the C library's. */
typedef struct {
    _Alignas(64) uintptr_t seal;
    size_t mapped;
} header;

static header *_Atomic spares[SPARE_SIZES][SPARES];

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

/* A memory checker sees more of the blocks that come from its own malloc(). */
static bool is_large(size_t size)
{
    return UNEXPECTED(size >= LEAST_LARGE) && size < SIZE_MAX / 4 && !cow_mapped_has_checker();
}

static header *header_of(void *block)
{
    if (EXPECTED((uintptr_t)block % COW_MAPPED_PAGE != sizeof(header)) ||
        cow_mapped_has_checker()) {
        return NULL;
    }
    header *start = (header *)block - 1;
    return start->seal == (SEAL ^ (uintptr_t)start) ? start : NULL;
}

static void *sealed(header *start, size_t mapped)
{
    if (!start) {
        return NULL;
    }
    *start = (header){SEAL ^ (uintptr_t)start, mapped};
    return start + 1;
}

/* SPARE_SIZES if none of those sizes is enough. */
static size_t size_class(size_t mapped)
{
    size_t number = 0;
    while (number < SPARE_SIZES && SMALLEST_MAPPING << number < mapped) {
        number++;
    }
    return number;
}

static size_t mapping_for(size_t size)
{
    size_t number = size_class(size + sizeof(header));
    return number < SPARE_SIZES ? SMALLEST_MAPPING << number
                                : ZEND_MM_ALIGNED_SIZE_EX(size + sizeof(header), COW_LARGE_PAGE);
}

static void *allocate_large(size_t size, bool zeroed)
{
    size_t mapped = mapping_for(size);
    size_t number = size_class(mapped);
    for (size_t i = 0; number < SPARE_SIZES && i < SPARES; i++) {
        header *spare = atomic_exchange(&spares[number][i], NULL);
        if (spare) {
            return memset(spare + 1, 0, zeroed ? size : 0);
        }
    }
    return sealed(cow_pages_map(mapped), mapped);
}

static void release_large(header *start)
{
    size_t number = size_class(start->mapped);
    for (size_t i = 0; number < SPARE_SIZES && i < SPARES; i++) {
        header *none = NULL;
        if (atomic_compare_exchange_strong(&spares[number][i], &none, start)) {
            return;
        }
    }
    cow_pages_release(start, start->mapped);
}

__attribute__((destructor)) static void release_spares(void)
{
    for (size_t number = 0; number < SPARE_SIZES; number++) {
        for (size_t i = 0; i < SPARES; i++) {
            cow_pages_release(atomic_exchange(&spares[number][i], NULL),
                              SMALLEST_MAPPING << number);
        }
    }
}

void *__wrap_malloc(size_t size)
{
    return is_large(size) ? allocate_large(size, false) : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    size_t total;
    bool large = !__builtin_mul_overflow(count, size, &total) && is_large(total);
    return large ? allocate_large(total, true) : __real_calloc(count, size);
}

void __wrap_free(void *block)
{
    header *start = header_of(block);
    if (start) {
        release_large(start);
    } else {
        __real_free(block);
    }
}

void *__wrap_realloc(void *block, size_t size)
{
    header *start = header_of(block);
    if (!start && !is_large(size)) {
        return __real_realloc(block, size);
    }
    size_t old_size = start ? start->mapped - sizeof(header) : malloc_usable_size(block);
    if (size <= old_size) {
        return block;
    }
    if (size >= SIZE_MAX / 4) {
        return NULL;
    }
    size_t mapped = mapping_for(size);
    if (start && size_class(mapped) == SPARE_SIZES) {
        return sealed(cow_pages_grow(start, start->mapped, mapped), mapped);
    }
    void *grown = allocate_large(size, false);
    if (grown && block) {
        memcpy(grown, block, old_size);
        __wrap_free(block);
    }
    return grown;
}

/* The engine's five, behind pemalloc() and its kin. A debug build passes some more arguments. */

/* As the engine does. */
static void *or_exit(void *block)
{
    if (UNEXPECTED(!block)) {
        (void)fputs("Out of memory\n", stderr);
        exit(1);
    }
    return block;
}

void *__wrap___zend_malloc(size_t size)
{
    return or_exit(__wrap_malloc(MAX(size, 1)));
}

void *__wrap___zend_calloc(size_t count, size_t size)
{
    return or_exit(__wrap_calloc(1, MAX(zend_safe_address_guarded(count, size, 0), 1)));
}

void *__wrap___zend_realloc(void *block, size_t size)
{
    return or_exit(__wrap_realloc(block, MAX(size, 1)));
}

void *ZEND_FASTCALL __wrap__safe_malloc(size_t count, size_t size, size_t more)
{
    return __wrap___zend_malloc(zend_safe_address_guarded(count, size, more));
}

void *ZEND_FASTCALL __wrap__safe_realloc(void *block, size_t count, size_t size, size_t more)
{
    return __wrap___zend_realloc(block, zend_safe_address_guarded(count, size, more));
}

// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#endif
