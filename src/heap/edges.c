#include "src/heap/edges.h"

/* One call of a backtrace has at most `file`, `line`, `function`, `class`, `object`, `type` and
 * `args`. */
#define CALL_ENTRIES 7

void cow_edges_open(cow_edges *edges)
{
    edges->parent = COW_NO_PARENT;
    cow_reader_open(&edges->reader);
}

void cow_edges_close(cow_edges *edges)
{
    cow_reader_close(&edges->reader);
}

static zend_always_inline zend_refcounted *listed(cow_edges *edges, const void *value, uint8_t type,
                                                  bool counted, const cow_link *link)
{
    if (edges->sought) {
        if (value == edges->sought) {
            return type == GC_TYPE(edges->sought) ? (zend_refcounted *)value : NULL;
        }
        if (type == IS_STRING || link->doubtful) {
            return NULL;
        }
    }
    return counted ? cow_read_counted(&edges->reader, value, type) : NULL;
}

static zend_always_inline zend_refcounted *listed_in(cow_edges *edges, const zval *slot,
                                                     const cow_link *link)
{
    return Z_TYPE_P(slot) >= IS_STRING && Z_TYPE_P(slot) <= IS_REFERENCE
               ? listed(edges, Z_COUNTED_P(slot), Z_TYPE_P(slot), Z_REFCOUNTED_P(slot), link)
               : NULL;
}

zend_refcounted *cow_edges_value(cow_edges *edges, const zval *slot, const cow_link *link)
{
    return listed_in(edges, slot, link);
}

void cow_edges_slot(cow_edges *edges, const zval *slot, cow_link *link)
{
    link->value = listed_in(edges, slot, link);
    if (link->value) {
        edges->visit(edges, link, slot);
    }
}

void cow_edges_pointer(cow_edges *edges, const void *slot, const void *value, uint8_t type,
                       cow_link *link)
{
    link->value = listed(edges, value, type, value != NULL, link);
    if (link->value) {
        edges->visit(edges, link, slot);
    }
}

void cow_edges_table_block(cow_edges *edges, const zend_array *table)
{
    if (edges->block && !(HT_FLAGS(table) & HASH_FLAG_UNINITIALIZED)) {
        size_t hash = cow_hash_bytes(table);
        cow_edges_block(edges, (const void *)((uintptr_t)table->arData - hash),
                        hash + table->nTableSize * cow_element_size(table));
    }
}

static zend_always_inline const zend_string *key_of(const zend_array *table, const zval *slot)
{
    return (HT_FLAGS(table) & HASH_FLAG_PACKED) ? NULL : ((const Bucket *)slot)->key;
}

static zend_always_inline void list_key(cow_edges *edges, const zval *slot)
{
    const Bucket *bucket = (const Bucket *)slot;
    if (!Z_ISUNDEF_P(slot) &&
        (edges->sought ? (const void *)bucket->key == edges->sought : bucket->key != NULL)) {
        cow_link link = cow_edges_link(edges, COW_LINK_KEY, 0);
        cow_edges_pointer(edges, (const void *)&bucket->key, bucket->key, IS_STRING, &link);
    }
}

/* In a symbol table an indirect entry points to a frame's variable. In a property table it points
 * to a declared property, which is met in its own slot. */
static const zval *named_slot(cow_edges *edges, const zval *entry, bool variables)
{
    if (Z_TYPE_P(entry) != IS_INDIRECT) {
        return entry;
    }
    return variables && cow_read_block(&edges->reader, Z_INDIRECT_P(entry), sizeof(zval))
               ? Z_INDIRECT_P(entry)
               : NULL;
}

void cow_edges_named(cow_edges *edges, const zend_array *table, cow_link link)
{
    bool variables = link.kind == COW_LINK_VARIABLE || link.kind == COW_LINK_GLOBAL;
    if (!cow_read_table(&edges->reader, table)) {
        return;
    }
    cow_edges_block(edges, table, sizeof *table);
    cow_edges_table_block(edges, table);
    for (uint32_t i = 0; i < table->nNumUsed && cow_edges_spend(edges, 1 + variables); i++) {
        const zval *entry = cow_element_at(table, i);
        const zval *slot = named_slot(edges, entry, variables);
        link.value = slot ? listed_in(edges, slot, &link) : NULL;
        if (link.value) {
            const zend_string *name = cow_read_name(&edges->reader, key_of(table, entry));
            /* A variable that the program made at run time has its data for a name. */
            link.name = name && (!variables || ZSTR_IS_INTERNED(name)) ? name : NULL;
            edges->visit(edges, &link, slot);
        }
        if (link.kind == COW_LINK_DYNAMIC && !(HT_FLAGS(table) & HASH_FLAG_PACKED)) {
            list_key(edges, entry);
        }
    }
}

void cow_edges_of_properties(cow_edges *edges, const zend_array *table)
{
    cow_edges_named(edges, table, cow_edges_link(edges, COW_LINK_DYNAMIC, 0));
}

static zend_always_inline void elements(cow_edges *edges, const zend_array *array, bool keyed,
                                        bool unread)
{
    size_t step = keyed ? sizeof(Bucket) : COW_LIST_ELEMENT_SIZE;
    const char *first = (const char *)array->arData;
    const char *end = first + step * (size_t)MIN(array->nNumUsed, MAX(edges->budget, 0));
    const zend_refcounted *sought = unread ? NULL : edges->sought;
    /* Interned keys take none of the request's memory, and are listed only if sought. */
    bool with_keys = keyed && (sought || !HT_HAS_STATIC_KEYS_ONLY(array));
    cow_link link = cow_edges_link(edges, COW_LINK_ELEMENT, 0);
    cow_edges_spend(edges, array->nNumUsed);
    for (const char *at = first; at < end; at += step) {
        const Bucket *bucket = (const Bucket *)at;
        const zval *slot = (const zval *)at;
        if (Z_REFCOUNTED_P(slot) &&
            (Z_TYPE_P(slot) != IS_STRING || !sought || Z_COUNTED_P(slot) == sought) &&
            (link.value =
                 unread ? Z_COUNTED_P(slot)
                        : cow_read_counted(&edges->reader, Z_COUNTED_P(slot), Z_TYPE_P(slot)))) {
            link.index = keyed ? bucket->h : (size_t)(at - first) / step;
            link.kind = keyed && bucket->key ? COW_LINK_ENTRY : COW_LINK_ELEMENT;
            if (keyed && bucket->key) {
                link.name = bucket->key;
            }
            if (unread) {
                edges->visit_unread(edges, &link, slot);
            } else {
                edges->visit(edges, &link, slot);
            }
            if (!unread && (edges->done || edges->budget + (end - at) / (zend_long)step < 0)) {
                edges->cut_short |= !edges->done;
                return;
            }
        }
        if (with_keys) {
            list_key(edges, slot);
        }
    }
}

void cow_array_edges(cow_edges *edges, const zend_array *array)
{
    if (edges->block) {
        cow_edges_block(edges, array, sizeof *array);
        cow_edges_table_block(edges, array);
    }
    bool keyed = !(HT_FLAGS(array) & HASH_FLAG_PACKED);
    if (edges->visit_unread) {
        keyed ? elements(edges, array, true, true) : elements(edges, array, false, true);
    } else {
        keyed ? elements(edges, array, true, false) : elements(edges, array, false, false);
    }
}

static bool is_call(const zend_array *array)
{
    for (uint32_t i = 0; i < MIN(array->nNumUsed, CALL_ENTRIES); i++) {
        const zval *slot = cow_element_at(array, i);
        if (!Z_ISUNDEF_P(slot) && key_of(array, slot) == ZSTR_KNOWN(ZEND_STR_FUNCTION)) {
            return true;
        }
    }
    return false;
}

void cow_link_prepare(cow_reader *reader, cow_link *link, const zend_refcounted *holder)
{
    if (link->kind == COW_LINK_ENTRY) {
        link->name = cow_read_name(reader, link->name);
        link->in_call = link->name == ZSTR_KNOWN(ZEND_STR_ARGS) && holder &&
                        is_call((const zend_array *)holder);
    }
}
