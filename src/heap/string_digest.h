/* A digest of a string's content. The walk takes it while the string is in the cache. */

#ifndef COW_HEAP_STRING_DIGEST_H
#define COW_HEAP_STRING_DIGEST_H

#include "src/record/table.h"

static zend_always_inline uint32_t cow_digest_finish(cow_key key)
{
    return (uint32_t)((key * COW_KEY_FACTOR) >> 32);
}

/* Not the engine's hash, which is weak and takes a byte at a time. */
static zend_always_inline uint32_t cow_string_digest(const zend_string *string)
{
    const char *at = ZSTR_VAL(string);
    size_t left = ZSTR_LEN(string);
    cow_key key = (left + 1) * COW_KEY_FACTOR;
    uint64_t word = 0;
    for (; left >= sizeof word; left -= sizeof word, at += sizeof word) {
        memcpy(&word, at, sizeof word);
        key = cow_key_add(key, word);
    }
    /* Not every block is padded, so the last word reaches back: at most into the string's length.
     */
    memcpy(&word, at + left - sizeof word, sizeof word);
    return cow_digest_finish(cow_key_add(key, word));
}

#endif
