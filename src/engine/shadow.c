#include "src/engine/shadow.h"

#include "src/engine/pages.h"

/* So many tables are mapped one by one. A larger heap gets them by the large page. */
#define SINGLE_TABLES 3

static size_t table_size(const cow_shadow *shadow)
{
    return ZEND_MM_CHUNK_SIZE / shadow->grain * sizeof(uint32_t);
}

/* Of the mapping that begins with the table of this number. */
static size_t mapping_size(const cow_shadow *shadow, uint32_t number)
{
    return shadow->grain == COW_SHADOW_GRAIN && number >= SINGLE_TABLES ? COW_LARGE_PAGE
                                                                        : table_size(shadow);
}

void cow_shadow_init(cow_shadow *shadow, size_t grain)
{
    memset(shadow->chunks, 0xff, sizeof shadow->chunks);
    shadow->grain = grain;
    shadow->unused = shadow->end = NULL;
    zend_hash_init(&shadow->tables, 0, NULL, NULL, true);
    zend_hash_real_init_mixed(&shadow->tables);
}

void cow_shadow_destroy(cow_shadow *shadow)
{
    for (uint32_t number = 0; number < shadow->tables.nNumUsed;) {
        size_t size = mapping_size(shadow, number);
        cow_pages_release(Z_PTR(shadow->tables.arData[number].val), size);
        number += (uint32_t)(size / table_size(shadow));
    }
    zend_hash_destroy(&shadow->tables);
}

static void *add_table(cow_shadow *shadow, uintptr_t chunk)
{
    if (shadow->unused == shadow->end) {
        size_t size = mapping_size(shadow, shadow->tables.nNumUsed);
        char *pages = size == COW_LARGE_PAGE ? cow_pages_map(size) : cow_pages_reserve(size);
        if (!pages) {
            return NULL;
        }
        shadow->unused = pages;
        shadow->end = pages + size;
    }
    void *table = zend_hash_index_add_new_ptr(&shadow->tables, chunk, shadow->unused);
    shadow->unused += table_size(shadow);
    return table;
}

bool cow_shadow_recall(cow_shadow *shadow, const void *block, bool make)
{
    uintptr_t chunk = (uintptr_t)block / ZEND_MM_CHUNK_SIZE;
    void *table = zend_hash_index_find_ptr(&shadow->tables, chunk);
    if (!table && !(make && (table = add_table(shadow, chunk)))) {
        return false;
    }
    shadow->chunks[chunk % COW_SHADOW_RECENT] = chunk;
    shadow->bases[chunk % COW_SHADOW_RECENT] = (uintptr_t)table - chunk * table_size(shadow);
    return true;
}
