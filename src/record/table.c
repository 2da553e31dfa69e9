#include "src/record/table.h"

/* A bucket and its hash slots in a half-full table, and malloc's own header. */
#define ENTRY_OVERHEAD (2 * (sizeof(Bucket) + 2 * sizeof(uint32_t)) + 16)

static void release_plain(zval *entry)
{
    pefree(Z_PTR_P(entry), true);
}

/* zend_hash_do_resize() would take the buckets from the C library: see engine/pages.h. */
void cow_hash_make_room(HashTable *table)
{
    if (table->nNumUsed < table->nTableSize) {
        return;
    }
    void *old_data = HT_GET_DATA_ADDR(table);
    const Bucket *old_buckets = table->arData;
    table->nTableSize *= 2;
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
    zend_hash_init(&table->entries, 0, NULL, release ? release : release_plain, true);
    table->room = room;
}

void cow_table_destroy(cow_table *table)
{
    cow_hash_destroy(&table->entries);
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
    return zend_hash_index_add_new_ptr(&table->entries, (zend_ulong)key, pecalloc(1, size, true));
}
