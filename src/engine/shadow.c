#include "src/engine/shadow.h"

#include "src/engine/pages.h"

#define TABLE_SIZE                                                                                 \
    ((ZEND_MM_CHUNK_SIZE / COW_SHADOW_GRAIN + ZEND_MM_CHUNK_SIZE / COW_SHADOW_FINE_GRAIN) *        \
     sizeof(uint32_t))

static void release_table(zval *entry)
{
    cow_pages_release(Z_PTR_P(entry), TABLE_SIZE);
}

void cow_shadow_init(cow_shadow *shadow)
{
    memset(shadow->chunks, 0xff, sizeof shadow->chunks);
    zend_hash_init(&shadow->tables, 0, NULL, release_table, true);
}

void cow_shadow_destroy(cow_shadow *shadow)
{
    zend_hash_destroy(&shadow->tables);
}

uint32_t *cow_shadow_table(cow_shadow *shadow, uintptr_t chunk)
{
    uint32_t *table = zend_hash_index_find_ptr(&shadow->tables, chunk);
    if (!table && (table = cow_pages_reserve(TABLE_SIZE))) {
        zend_hash_index_add_new_ptr(&shadow->tables, chunk, table);
    }
    if (table) {
        shadow->chunks[chunk % COW_SHADOW_RECENT] = chunk;
        shadow->recent[chunk % COW_SHADOW_RECENT] = table;
    }
    return table;
}
