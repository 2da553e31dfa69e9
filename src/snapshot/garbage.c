#include "src/snapshot/garbage.h"

/* The garbage is a row of trees, each walked from one value, its seed. Something in the garbage
 * holds every seed, so going from a seed to its holder's seed, and on, ends in a cycle. The trees
 * on the way are what that cycle keeps.
 *
 * A seed's `note` is first its holder, and once it is marked the number of its sum. The `note` of
 * any other node is its seed. */

#define NO_SUM UINT32_MAX

static uint32_t seed_of(const cow_graph *graph, uint32_t index)
{
    return graph->nodes[index].parent == 0 ? index : graph->nodes[index].note;
}

static void find_holders(cow_graph *graph)
{
    for (uint32_t index = graph->live; index < graph->count; index++) {
        cow_value_node *node = &graph->nodes[index];
        node->note = node->parent == 0 ? 0 : seed_of(graph, node->parent);
    }
    /* Backwards, so that the first arc wins: it closes the shortest cycle. */
    for (uint32_t index = graph->arc_count; index > graph->live_arcs; index--) {
        const cow_arc *arc = &graph->arcs[index - 1];
        if (graph->nodes[arc->to].parent == 0) {
            graph->nodes[arc->to].note = arc->from;
        }
    }
}

static uint32_t next_seed(const cow_graph *graph, uint32_t seed)
{
    uint32_t holder = graph->nodes[seed].note;
    return holder ? seed_of(graph, holder) : seed;
}

/* The same for every cycle of these classes, whichever of its objects is the seed. */
static uintptr_t shape_of(const cow_graph *graph, uint32_t seed)
{
    uintptr_t least = UINTPTR_MAX;
    for (uint32_t at = graph->nodes[seed].note; at != 0; at = graph->nodes[at].parent) {
        const zend_refcounted *value = graph->nodes[at].value;
        if (GC_TYPE(value) == IS_OBJECT) {
            least = MIN(least, (uintptr_t)((const zend_object *)value)->ce);
        }
    }
    return least;
}

static uint32_t sum_of_cycle(cow_savings *savings, uint32_t seed)
{
    uintptr_t shape = shape_of(savings->graph, seed);
    uint8_t type = shape == UINTPTR_MAX ? IS_ARRAY : IS_OBJECT;
    cow_saving *saving = cow_savings_at(savings, COW_FINDING_GARBAGE, type, shape);
    if (saving && !saving->node) {
        saving->node = seed;
    }
    return saving ? saving->number : NO_SUM;
}

static void assign_seed(cow_savings *savings, uint32_t seed)
{
    cow_graph *graph = savings->graph;
    cow_chain chain = {0};
    uint32_t end = seed;
    while (!graph->nodes[end].marked && cow_chain_goes_on(&chain, &graph->nodes[end])) {
        end = next_seed(graph, end);
    }
    uint32_t number =
        graph->nodes[end].marked ? graph->nodes[end].note : sum_of_cycle(savings, end);
    while (!graph->nodes[seed].marked) {
        uint32_t next = next_seed(graph, seed);
        graph->nodes[seed].marked = true;
        graph->nodes[seed].note = number;
        seed = next;
    }
}

static void weigh_origin(HashTable *weights, cow_saving *saving, const cow_origin *origin,
                         size_t bytes)
{
    zval *weight = zend_hash_index_lookup(weights, (zend_ulong)saving->number << 20 ^ origin->tag);
    ZVAL_LONG(weight, (Z_TYPE_P(weight) == IS_LONG ? Z_LVAL_P(weight) : 0) + (zend_long)bytes);
    if (Z_LVAL_P(weight) > saving->lead) {
        saving->lead = Z_LVAL_P(weight);
        saving->origin = origin;
    }
}

size_t cow_garbage_find(cow_savings *savings)
{
    cow_graph *graph = savings->graph;
    size_t bytes = 0;
    HashTable weights; /* by sum and line, the bytes */
    zend_hash_init(&weights, 0, NULL, NULL, true);
    find_holders(graph);
    for (uint32_t index = graph->live; index < graph->count; index++) {
        const cow_value_node *node = &graph->nodes[index];
        if (index + COW_LOOK_AHEAD < graph->count && node[COW_LOOK_AHEAD].type == IS_OBJECT) {
            cow_node_prefetch(node + COW_LOOK_AHEAD);
        }
        if (node->parent == 0) {
            assign_seed(savings, index);
        }
        bytes += cow_node_bytes(node);
        uint32_t number = graph->nodes[seed_of(graph, index)].note;
        if (number == NO_SUM) {
            continue;
        }
        cow_saving *saving = cow_savings_numbered(savings, number);
        const cow_origin *origin = cow_savings_origin(savings, node);
        saving->finding.bytes += cow_node_bytes(node);
        saving->finding.count += node->type == saving->finding.type;
        if (origin) {
            weigh_origin(&weights, saving, origin, cow_node_bytes(node));
        }
    }
    zend_hash_destroy(&weights);
    return bytes;
}
