/* How much memory the engine allocates for a value, as memory_get_usage() would show it. */

#ifndef COW_ENGINE_SIZES_H
#define COW_ENGINE_SIZES_H

#include "src/engine/allocator.h"

/* Rounds a request up as the allocator does: four classes to each power of two, then pages. */
static zend_always_inline size_t cow_allocated(size_t size)
{
    size_t step = ZEND_MM_PAGE_SIZE;
    if (size <= 64) {
        step = 8;
    } else if (size <= ZEND_MM_MAX_SMALL_SIZE) {
        step = (size_t)1 << (29 - __builtin_clz((unsigned)size - 1));
    }
    return (size + step - 1) & ~(step - 1);
}

static zend_always_inline size_t cow_string_bytes(size_t length)
{
    return cow_allocated(_ZSTR_STRUCT_SIZE(length));
}

/* A string that a built-in has just made. Some ask for up to 7 bytes more than it needs, which can
 * reach the next class, so the allocator is asked. */
static inline size_t cow_new_string_bytes(zend_string *string)
{
    if (GC_FLAGS(string) & IS_STR_PERSISTENT) {
        return cow_string_bytes(ZSTR_LEN(string));
    }
    size_t bytes = is_zend_mm() ? zend_mem_block_size(string) : cow_allocator_block_size(string);
    return bytes ? bytes : cow_string_bytes(ZSTR_LEN(string));
}

/* An array with this much capacity. A map has two hash slots for each element; a list has two. */
static zend_always_inline size_t cow_table_bytes(size_t capacity, bool list)
{
    size_t storage = list ? capacity * COW_LIST_ELEMENT_SIZE + 2 * sizeof(uint32_t)
                          : capacity * (sizeof(Bucket) + 2 * sizeof(uint32_t));
    return sizeof(zend_array) + cow_allocated(storage);
}

/* An array as it is, which is also what a duplicate of it takes unless it is empty. */
static zend_always_inline size_t cow_array_bytes(const zend_array *array)
{
    if (HT_FLAGS(array) & HASH_FLAG_UNINITIALIZED) {
        return sizeof(zend_array);
    }
    return cow_table_bytes(array->nTableSize, HT_FLAGS(array) & HASH_FLAG_PACKED);
}

/* The capacity that the engine gives an array made for, or grown to, this many elements. */
static inline size_t cow_capacity_for(size_t elements)
{
    size_t capacity = HT_MIN_SIZE;
    while (capacity < elements) {
        capacity *= 2;
    }
    return capacity;
}

/* Whether a write to this array or string would have to copy it first. */
static zend_always_inline bool cow_is_shared(const zval *value)
{
    return !Z_REFCOUNTED_P(value) || Z_REFCOUNT_P(value) > 1;
}

/* Whether this is an immutable array or an interned string, whose holders are not counted. */
static zend_always_inline bool cow_is_immutable(const zend_refcounted *value)
{
    return (GC_FLAGS(value) & GC_IMMUTABLE) != 0;
}

#endif
