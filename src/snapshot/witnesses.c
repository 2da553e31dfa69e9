#include "src/snapshot/witnesses.h"

#define PER_FINDING 16

/* A table with room to spare is still being drained or filled if it changes by this part of it. */
#define ROOM_PART 32

static cow_key digest_of(const void *slots, size_t size, size_t step)
{
    cow_key key = size;
    for (const char *at = slots; at < (const char *)slots + size; at += step) {
        const zval *slot = (const zval *)at;
        key = cow_key_add(key + Z_TYPE_P(slot), Z_TYPE_P(slot) > IS_TRUE ? Z_LVAL_P(slot) : 0);
    }
    return key;
}

bool cow_witness_has_changed(const cow_witness *witness)
{
    const zend_array *array = witness->array;
    size_t step = cow_element_size(array);
    if (witness->leeway > 0) {
        return llabs((int64_t)array->nNumOfElements - witness->elements) > witness->leeway;
    }
    return (const void *)array->arData != witness->slots ||
           array->nNumUsed * step != witness->size ||
           digest_of(witness->slots, witness->size, step) != witness->digest;
}

static void add_witness(cow_picture *picture, const zend_array *array, uint32_t finding)
{
    size_t step = cow_element_size(array);
    picture->witnesses[picture->witness_count++] = (cow_witness){
        .array = array,
        .block = cow_table_block(array),
        .slots = array->arData,
        .size = array->nNumUsed * step,
        .digest = digest_of(array->arData, array->nNumUsed * step, step),
        .finding = finding,
    };
}

static void add_table(cow_picture *picture, const zend_array *array, uint32_t finding)
{
    picture->witnesses[picture->witness_count++] = (cow_witness){
        .array = array,
        .block = cow_table_block(array),
        .elements = array->nNumOfElements,
        .leeway = array->nTableSize / ROOM_PART + 1,
        .finding = finding,
    };
}

/* They are spread evenly over the bytes that the finding claims. */
static void choose_for(cow_picture *picture, const cow_graph *graph, const cow_saving *sum,
                       uint32_t finding)
{
    size_t interval = MAX(sum->finding.bytes / PER_FINDING, 1);
    size_t since = interval / 2;
    uint32_t end = MIN(picture->witness_count + PER_FINDING, COW_MAX_WITNESSES);
    for (const cow_value_node *node = graph->nodes + sum->first;
         node < graph->nodes + graph->live && picture->witness_count < end; node++) {
        if (!node->marked || node->note != sum->number) {
            continue;
        }
        since += cow_node_bytes(node);
        const zend_array *array = (const zend_array *)node->value;
        if (since >= interval && GC_TYPE(node->value) == IS_ARRAY &&
            !(HT_FLAGS(array) & HASH_FLAG_UNINITIALIZED)) {
            since %= interval;
            add_witness(picture, array, finding);
        }
    }
}

void cow_witnesses_choose(cow_picture *picture, const cow_graph *graph,
                          const cow_saving *const *sums)
{
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        if (sums[i]->finding.kind == COW_FINDING_EQUAL && sums[i]->finding.type == IS_ARRAY) {
            choose_for(picture, graph, sums[i], i);
        } else if (sums[i]->finding.kind == COW_FINDING_SLACK &&
                   sums[i]->finding.count <= COW_FEW_TABLES &&
                   picture->witness_count < COW_MAX_WITNESSES) {
            add_table(picture, (const zend_array *)graph->nodes[sums[i]->node].value, i);
        }
    }
}
