#include "src/record/table.h"

/* A bucket and its hash slots in a half-full table, and malloc's own header. */
#define ENTRY_OVERHEAD (2 * (sizeof(Bucket) + 2 * sizeof(uint32_t)) + 16)

#define FIRST_SIZE 16
#define QUICK_GROWTH_BELOW 1024

#define FIRST_BLOCK ((size_t)2 << 10)
#define LARGEST_BLOCK ((size_t)32 << 10)

cow_key cow_key_add_bytes(cow_key key, const char *bytes, size_t length)
{
    uint64_t word;
    for (; length >= sizeof word; bytes += sizeof word, length -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        key = cow_key_add(key, word);
    }
    for (word = length; length > 0; length--) {
        word = word << 8 | (unsigned char)bytes[length - 1];
    }
    return cow_key_add(key, word);
}

/* No entry is freed before its table, so they are cut from a few blocks. */
typedef struct cow_table_block {
    struct cow_table_block *earlier;
    size_t size;
    size_t used;
    _Alignas(ZEND_MM_ALIGNMENT) char bytes[];
} block;

static void *new_entry(cow_table *table, size_t size)
{
    block *latest = table->blocks;
    size = ZEND_MM_ALIGNED_SIZE(size);
    if (!latest || latest->size - latest->used < size) {
        size_t usual = latest ? MIN(latest->size * 2, LARGEST_BLOCK) : FIRST_BLOCK;
        latest = pemalloc(sizeof(block) + MAX(usual, size), true);
        *latest = (block){table->blocks, MAX(usual, size), 0};
        table->blocks = latest;
    }
    latest->used += size;
    return memset(latest->bytes + latest->used - size, 0, size);
}

/* zend_hash_do_resize() would take the buckets from the C library: see engine/pages.h. */
void cow_hash_make_room(HashTable *table)
{
    if (table->nNumUsed < table->nTableSize) {
        return;
    }
    void *old_data = HT_GET_DATA_ADDR(table);
    const Bucket *old_buckets = table->arData;
    table->nTableSize *= table->nTableSize < QUICK_GROWTH_BELOW ? 4 : 2;
    table->nTableMask = HT_SIZE_TO_MASK(table->nTableSize);
    HT_SET_DATA_ADDR(table, pemalloc(HT_SIZE(table), true));
    memcpy(table->arData, old_buckets, table->nNumUsed * sizeof(Bucket));
    pefree(old_data, true);
    zend_hash_rehash(table);
}

void cow_hash_destroy(HashTable *table)
{
    if (!(HT_FLAGS(table) & HASH_FLAG_UNINITIALIZED)) {
        zend_hash_clean(table);
        pefree(HT_GET_DATA_ADDR(table), true);
    }
}

void cow_table_init(cow_table *table, size_t room, dtor_func_t release)
{
    zend_hash_init(&table->entries, FIRST_SIZE, NULL, release, true);
    table->blocks = NULL;
    table->room = room;
}

void cow_table_destroy(cow_table *table)
{
    cow_hash_destroy(&table->entries);
    for (block *latest; (latest = table->blocks);) {
        table->blocks = latest->earlier;
        pefree(latest, true);
    }
}

bool cow_table_charge(cow_table *table, size_t size)
{
    if (size > table->room) {
        return false;
    }
    table->room -= size;
    return true;
}

void *cow_table_add(cow_table *table, cow_key key, size_t size)
{
    if (!cow_table_charge(table, size + ENTRY_OVERHEAD)) {
        return NULL;
    }
    if (cow_table_count(table) == 0) {
        zend_hash_real_init_mixed(&table->entries);
    }
    cow_hash_make_room(&table->entries);
    return zend_hash_index_add_new_ptr(&table->entries, (zend_ulong)key, new_entry(table, size));
}
