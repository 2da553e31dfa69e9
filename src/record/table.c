#include "src/record/table.h"

/* A bucket and its hash slots in a half-full table, and malloc's own header. */
#define ENTRY_OVERHEAD (2 * (sizeof(Bucket) + 2 * sizeof(uint32_t)) + 16)

static void release_plain(zval *entry)
{
    pefree(Z_PTR_P(entry), true);
}

void cow_table_init(cow_table *table, size_t room, dtor_func_t release)
{
    zend_hash_init(&table->entries, 0, NULL, release ? release : release_plain, true);
    table->room = room;
}

void cow_table_destroy(cow_table *table)
{
    zend_hash_destroy(&table->entries);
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
    return zend_hash_index_add_new_ptr(&table->entries, (zend_ulong)key, pecalloc(1, size, true));
}
