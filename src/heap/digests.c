#include "src/heap/digests.h"

#include "src/heap/string_digest.h"

static bool is_bound(cow_graph *graph, const zval *slot)
{
    return !cow_graph_find(graph, Z_REF_P(slot)) || Z_REFCOUNT_P(slot) > 1;
}

/* An array with other holders counts by its address, since it may lead back to this one. */
static zend_always_inline uint64_t of_slot(cow_graph *graph, uint32_t holder, const zval *slot)
{
    if (!Z_REFCOUNTED_P(slot)) {
        return Z_TYPE_P(slot) > IS_TRUE ? (uint64_t)Z_LVAL_P(slot) : 0;
    }
    if (Z_TYPE_P(slot) == IS_OBJECT) {
        return (uintptr_t)Z_OBJ_P(slot);
    }
    /* An array with a bound reference in it is like no other. */
    if (Z_ISREF_P(slot) && is_bound(graph, slot)) {
        return (uintptr_t)slot;
    }
    uint32_t index = cow_graph_find(graph, Z_COUNTED_P(slot));
    const cow_value_node *node = &graph->nodes[index];
    bool by_content =
        index != 0 && Z_TYPE_P(slot) != IS_RESOURCE &&
        (Z_TYPE_P(slot) == IS_STRING || (node->parent == holder && GC_REFCOUNT(node->value) == 1));
    return by_content ? node->note : (uintptr_t)Z_COUNTED_P(slot);
}

/* Different keys can have the same hash. Interned ones are equal only to themselves. */
static zend_always_inline uint64_t of_key(cow_graph *graph, const zend_array *array,
                                          const Bucket *bucket)
{
    if (!bucket->key) {
        return bucket->h;
    }
    uint32_t index = HT_HAS_STATIC_KEYS_ONLY(array) ? 0 : cow_graph_find(graph, bucket->key);
    return index ? cow_key_add(bucket->h, graph->nodes[index].note) : (uintptr_t)bucket->key << 12;
}

static uint32_t of_array(cow_graph *graph, uint32_t index, const zend_array *array)
{
    bool keyed = !(HT_FLAGS(array) & HASH_FLAG_PACKED);
    size_t step = cow_element_size(array);
    cow_key key = IS_ARRAY;
    const zval *slot = (const zval *)array->arData;
    for (uint32_t i = 0; i < array->nNumUsed;
         i++, slot = (const void *)((const char *)slot + step)) {
        if (!Z_ISUNDEF_P(slot)) {
            zend_ulong name = keyed ? of_key(graph, array, (const Bucket *)slot) : i;
            key = cow_key_add((key + (name << 4) + Z_TYPE_P(slot)) * COW_KEY_FACTOR,
                              of_slot(graph, index, slot));
        }
    }
    return cow_digest_finish(key);
}

void cow_digests_take(cow_graph *graph)
{
    for (uint32_t index = graph->live - 1; index > 0; index--) {
        cow_value_node *node = &graph->nodes[index];
        if (index > COW_LOOK_AHEAD) {
            if (node[-COW_LOOK_AHEAD].type == IS_ARRAY) {
                cow_node_prefetch(node - COW_LOOK_AHEAD);
            }
            cow_node_prefetch_table(node - COW_LOOK_AHEAD / 2);
        }
        /* With the system's allocator, a dead value's block may since have become one of ours. */
        if (!graph->heap && node->type == IS_ARRAY && node->kind != COW_LINK_PROPERTIES &&
            !cow_read_array(&graph->edges.reader, (const zend_array *)node->value)) {
            node->type = IS_NULL;
        }
        if (node->type == IS_ARRAY && node->kind != COW_LINK_PROPERTIES) {
            node->note = of_array(graph, index, (const zend_array *)node->value);
        } else if (node->type == IS_REFERENCE) {
            const zval *value = &((const zend_reference *)node->value)->val;
            node->note = cow_digest_finish(
                cow_key_add(Z_TYPE_P(value) * COW_KEY_FACTOR, of_slot(graph, index, value)));
        }
    }
}
