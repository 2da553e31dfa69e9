/* A table of plain structures in persistent memory, keyed by a 64-bit digest, within a budget.
 *
 * The digest is an entry's whole identity, so that a hot path compares no strings. Among a
 * million entries the chance of any two sharing one is below one in ten million. */

#ifndef COW_RECORD_TABLE_H
#define COW_RECORD_TABLE_H

#include "php.h"

typedef uint64_t cow_key;

#define COW_KEY_FACTOR UINT64_C(0x9e3779b97f4a7c15)

/* Adds one word to a digest. */
static zend_always_inline cow_key cow_key_add(cow_key key, uint64_t word)
{
    key = (key ^ word) * COW_KEY_FACTOR;
    return key ^ (key >> 32);
}

cow_key cow_key_add_bytes(cow_key key, const char *bytes, size_t length);

/* A pointer and a line in one word. Addresses use the lower 47 bits. */
static zend_always_inline uint64_t cow_key_place(const void *pointer, uint32_t line)
{
    return (uintptr_t)pointer ^ ((uint64_t)line << 44);
}

typedef struct {
    HashTable entries;              /* in the order of adding */
    size_t room;                    /* bytes left */
    struct cow_table_block *blocks; /* that the entries lie in, the latest first */
} cow_table;

/* `release` frees what an entry owns; NULL means that it owns nothing. */
void cow_table_init(cow_table *table, size_t room, dtor_func_t release);
void cow_table_destroy(cow_table *table);

static zend_always_inline void *cow_table_find(const cow_table *table, cow_key key)
{
    /* zend_hash_index_find() without the call. The table is never packed. */
    Bucket *buckets = table->entries.arData;
    uint32_t index = HT_HASH_EX(buckets, (uint32_t)key | table->entries.nTableMask);
    while (index != HT_INVALID_IDX) {
        const Bucket *bucket = HT_HASH_TO_BUCKET_EX(buckets, index);
        if (EXPECTED(bucket->h == (zend_ulong)key)) {
            return Z_PTR(bucket->val);
        }
        index = Z_NEXT(bucket->val);
    }
    return NULL;
}

/* Adds a zeroed entry under a new key. Returns NULL once the budget is spent. */
void *cow_table_add(cow_table *table, cow_key key, size_t size);

/* Charges the budget for memory that an entry owns. Returns false, charging nothing, if it is
 * spent. */
bool cow_table_charge(cow_table *table, size_t size);

static inline uint32_t cow_table_count(const cow_table *table)
{
    return zend_hash_num_elements(&table->entries);
}

/* By its number in the order of adding. */
static inline void *cow_table_at(const cow_table *table, uint32_t number)
{
    return Z_PTR(table->entries.arData[number].val);
}

/* Goes through the entries in the order of adding. Ends with ZEND_HASH_FOREACH_END(). */
#define COW_TABLE_EACH(table, entry) ZEND_HASH_FOREACH_PTR((HashTable *)&(table)->entries, entry)

/* For any other persistent HashTable that lasts and may grow large, and is not packed. Call the
 * first before each addition, and the second in place of zend_hash_destroy(). */
void cow_hash_make_room(HashTable *table);
void cow_hash_destroy(HashTable *table);

#endif
