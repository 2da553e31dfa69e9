#include "src/snapshot/waste.h"

#include "src/engine/sizes.h"
#include "src/heap/digests.h"

/* With more values than this, rare contents push one another out and common ones stay. */
#define MAX_CONTENTS (UINT32_C(1) << 21)
#define PROBES 8

/* What an entry of an array takes, at the usual load. */
#define POOL_ENTRY 56

/* Fewer copies than this are a value and its next version, and no pattern. */
#define LEAST_COPIES 4

/* A value is oversized at this many times what is in it. */
#define OVERSIZE 4
#define LEAST_CHARACTERS 32

/* The first node with a content. */
typedef struct {
    uint32_t digest;
    uint32_t node;
    uint32_t sum; /* from 1: that of the second value with the content */
} entry;

typedef struct {
    cow_savings *savings;
    cow_value_node *nodes;
    entry *firsts; /* by digest */
    uint32_t mask;
    HashTable *others; /* by sum and first node, the contents that another sum met first */
} search;

/* The entry of an earlier node with the same content, or NULL after entering this one. */
static zend_always_inline entry *find_first(const search *self, const cow_value_node *node)
{
    entry *place = NULL;
    for (uint32_t probe = 0; probe < PROBES; probe++) {
        place = &self->firsts[(node->note + probe) & self->mask];
        if (!place->node) {
            break;
        }
        const cow_value_node *first = &self->nodes[place->node];
        if (place->digest == node->note && first->type == node->type &&
            cow_node_length(first) == cow_node_length(node)) {
            return place;
        }
    }
    if (!place->sum) {
        *place = (entry){node->note, (uint32_t)(node - self->nodes), 0};
    }
    return NULL;
}

/* What only an equal array holds goes with it, and so do the characters of a list. A node that is
 * claimed so is marked, and has its sum's number for a note. */
static zend_always_inline bool claim_with_parent(const search *self, cow_value_node *node)
{
    const cow_value_node *parent = &self->nodes[node->parent];
    if (!parent->marked || node->type == IS_OBJECT || node->type == IS_RESOURCE) {
        return false;
    }
    cow_finding *finding = &cow_savings_numbered(self->savings, parent->note)->finding;
    if (finding->kind == COW_FINDING_OVERSIZED) {
        finding->whole += cow_node_bytes(node);
    } else if (GC_REFCOUNT(node->value) > 1) {
        return false;
    }
    finding->bytes += cow_node_bytes(node);
    node->marked = true;
    node->note = parent->note;
    return true;
}

static zend_never_inline bool claim_equal(const search *self, cow_value_node *node, entry *first)
{
    const cow_origin *origin = cow_savings_origin(self->savings, node);
    /* The pieces of one call of explode() are all there before the program could share any. */
    const cow_value_node *parent = &self->nodes[node->parent];
    if (origin && node->parent != 0 && origin->by_builtin &&
        origin == cow_savings_origin(self->savings, parent)) {
        return false;
    }
    cow_saving *saving = cow_savings_for(self->savings, COW_FINDING_EQUAL, node, origin);
    if (!saving) {
        return false;
    }
    cow_savings_claim(self->savings, saving, node, cow_node_bytes(node));
    node->marked = true;
    node->note = saving->number;
    if (!first->sum) {
        if (!saving->twin && self->nodes[first->node].route != node->route) {
            saving->twin = first->node;
        }
        first->sum = saving->number + 1;
        saving->finding.contents++;
        saving->finding.count++;
    } else if (first->sum != saving->number + 1) {
        cow_key key = cow_key_add(1, (uint64_t)saving->number << 32 | first->node);
        saving->finding.contents += zend_hash_index_add_empty_element(self->others, key) != NULL;
    }
    return true;
}

/* A copy keeps the order of its elements, and holds the very same values. */
static uint32_t elements_in_common(const zend_array *a, const zend_array *b)
{
    bool keyed = !(HT_FLAGS(a) & HASH_FLAG_PACKED);
    if (keyed == ((HT_FLAGS(b) & HASH_FLAG_PACKED) != 0)) {
        return 0;
    }
    uint32_t common = 0;
    for (uint32_t i = 0; i < MIN(a->nNumUsed, b->nNumUsed); i++) {
        const zval *x = cow_element_at(a, i);
        const zval *y = cow_element_at(b, i);
        common += Z_TYPE_P(x) == Z_TYPE_P(y) && !Z_ISUNDEF_P(x) &&
                  (Z_TYPE_P(x) <= IS_TRUE || Z_LVAL_P(x) == Z_LVAL_P(y)) &&
                  (!keyed || ((const Bucket *)x)->h == ((const Bucket *)y)->h);
    }
    return common;
}

static bool claim_copy(const search *self, cow_value_node *node)
{
    const cow_provenance *provenance = self->savings->provenance;
    const cow_origin *origin = cow_savings_line(self->savings, node->value);
    bool copied = origin && origin->tag < provenance->tags && provenance->copying[origin->tag];
    cow_saving *saving =
        copied ? cow_savings_for(self->savings, COW_FINDING_COPIES, node, origin) : NULL;
    if (!saving) {
        return false;
    }
    const zend_array *array = (const zend_array *)node->value;
    const zend_array *previous = (const zend_array *)self->nodes[saving->latest].value;
    uint32_t common = previous ? elements_in_common(array, previous) : 0;
    saving->latest = (uint32_t)(node - self->nodes);
    if (common <= array->nNumOfElements / 2) {
        return false;
    }
    saving->finding.count += saving->finding.count == 0;
    saving->finding.part += common;
    saving->finding.whole += array->nNumOfElements;
    double share = (double)common / array->nNumOfElements;
    cow_savings_claim(self->savings, saving, node, (size_t)((double)cow_node_bytes(node) * share));
    return true;
}

/* Doubling leaves an array just over half full, or just under if its keys begin at 1. */
static zend_always_inline bool has_slack(const zend_array *array)
{
    return array->nTableSize > HT_MIN_SIZE &&
           (uint64_t)array->nNumOfElements * 5 < (uint64_t)array->nTableSize * 2 &&
           !(HT_FLAGS(array) & HASH_FLAG_UNINITIALIZED);
}

static void claim_slack(const search *self, cow_value_node *node)
{
    const zend_array *array = (const zend_array *)node->value;
    bool list = (HT_FLAGS(array) & HASH_FLAG_PACKED) != 0;
    const cow_origin *origin = cow_savings_line(self->savings, cow_table_block(array));
    cow_saving *saving = cow_savings_for(self->savings, COW_FINDING_SLACK, node, origin);
    size_t needed = cow_table_bytes(cow_capacity_for(array->nNumOfElements), list);
    if (saving && cow_node_bytes(node) > needed) {
        saving->finding.lists = list;
        saving->finding.part += array->nNumOfElements;
        saving->finding.whole += array->nTableSize;
        cow_savings_claim(self->savings, saving, node, cow_node_bytes(node) - needed);
    }
}

static bool is_character(cow_graph *graph, const zval *slot, bool unpacked)
{
    if (Z_TYPE_INFO_P(slot) == IS_STRING_EX) {
        return cow_graph_find(graph, Z_STR_P(slot)) && Z_STRLEN_P(slot) == 1;
    }
    if (Z_TYPE_P(slot) == IS_LONG) {
        return unpacked && Z_LVAL_P(slot) >= INT8_MIN && Z_LVAL_P(slot) <= UINT8_MAX;
    }
    /* The reader has not checked an interned string, so only its address is looked at. */
    for (int byte = 0; Z_TYPE_INFO_P(slot) == IS_INTERNED_STRING_EX && byte <= UINT8_MAX; byte++) {
        if (Z_STR_P(slot) == ZSTR_CHAR(byte)) {
            return true;
        }
    }
    return false;
}

/* Judged by a few elements, spread over the list. */
static zend_never_inline bool claim_characters(const search *self, cow_value_node *node)
{
    const zend_array *array = (const zend_array *)node->value;
    const cow_origin *origin = cow_savings_line(self->savings, cow_table_block(array));
    bool unpacked = origin && strcmp(origin->via, "unpack") == 0;
    for (uint32_t i = 1; i <= LEAST_CHARACTERS / 2; i++) {
        uint64_t position = (uint64_t)(array->nNumUsed - 1) * i / (LEAST_CHARACTERS / 2);
        if (!is_character(self->savings->graph, cow_element_at(array, (uint32_t)position),
                          unpacked)) {
            return false;
        }
    }
    cow_saving *saving = cow_savings_for(self->savings, COW_FINDING_OVERSIZED, node, origin);
    if (saving) {
        size_t needed = cow_string_bytes(array->nNumOfElements);
        saving->finding.oversize = COW_OVERSIZED_CHARACTERS;
        saving->finding.part += array->nNumOfElements;
        saving->finding.whole += cow_node_bytes(node);
        cow_savings_claim(self->savings, saving, node,
                          cow_node_bytes(node) - MIN(needed, cow_node_bytes(node)));
        node->marked = true;
        node->note = saving->number;
    }
    return saving != NULL;
}

static zend_always_inline bool may_be_characters(const zend_array *array)
{
    return array->nNumOfElements >= LEAST_CHARACTERS &&
           ((HT_FLAGS(array) & HASH_FLAG_PACKED) || !array->arData[0].key);
}

static zend_never_inline void claim_roomy_string(const search *self, cow_value_node *node)
{
    size_t length = cow_node_length(node);
    cow_saving *saving = cow_savings_for(self->savings, COW_FINDING_OVERSIZED, node,
                                         cow_savings_origin(self->savings, node));
    if (saving) {
        saving->finding.oversize = COW_OVERSIZED_STRING;
        saving->finding.part += length;
        saving->finding.whole += cow_node_bytes(node);
        cow_savings_claim(self->savings, saving, node,
                          cow_node_bytes(node) - cow_string_bytes(length));
    }
}

static void claim_whole(const search *self, cow_value_node *node, cow_finding_kind kind)
{
    cow_saving *saving =
        cow_savings_for(self->savings, kind, node, cow_savings_origin(self->savings, node));
    if (saving) {
        cow_savings_claim(self->savings, saving, node, cow_node_bytes(node));
    }
}

/* A declared property's entry points to its slot in the object. */
static bool has_only_declared_properties(const zend_array *table)
{
    for (uint32_t i = 0; i < table->nNumUsed; i++) {
        const zval *entry = cow_element_at(table, i);
        if (Z_TYPE_P(entry) != IS_INDIRECT && !Z_ISUNDEF_P(entry)) {
            return false;
        }
    }
    return table->nNumOfElements > 0;
}

/* An array that a built-in is still filling has all its room from the start. */
static bool is_unfinished(const cow_value_node *node)
{
    return node->kind == COW_LINK_TEMPORARY;
}

static zend_always_inline void examine(const search *self, cow_value_node *node, bool changeable)
{
    uint8_t type = node->type;
    const zend_array *array = (const zend_array *)node->value;
    if (node->kind == COW_LINK_PROPERTIES) {
        /* A table with no line is the cycle collector's doing. */
        if (changeable && has_only_declared_properties(array) &&
            (!self->savings->provenance->copying || cow_savings_origin(self->savings, node))) {
            claim_whole(self, node, COW_FINDING_PROPERTY_TABLES);
        }
    } else if (type == IS_STRING || type == IS_ARRAY) {
        /* A drained table is equal to every empty array, but what it wastes is its room. */
        bool drained = type == IS_ARRAY && array->nNumOfElements == 0 && has_slack(array);
        entry *first = drained ? NULL : find_first(self, node);
        if (!changeable || (first && claim_equal(self, node, first))) {
            return;
        }
        if (type == IS_STRING) {
            if (cow_node_bytes(node) >= OVERSIZE * _ZSTR_STRUCT_SIZE(0) &&
                cow_node_bytes(node) >= OVERSIZE * _ZSTR_STRUCT_SIZE(cow_node_length(node))) {
                claim_roomy_string(self, node);
            }
            return;
        }
        if (may_be_characters(array) && claim_characters(self, node)) {
            return;
        }
        bool alike = self->savings->provenance->copying && claim_copy(self, node);
        if (!alike && has_slack(array) && !is_unfinished(node)) {
            claim_slack(self, node);
        }
    } else if (type == IS_REFERENCE && changeable && GC_REFCOUNT(node->value) == 1 &&
               (cow_link_is_element(node->kind) || node->kind == COW_LINK_PROPERTY ||
                node->kind == COW_LINK_DYNAMIC)) {
        claim_whole(self, node, COW_FINDING_REFERENCES);
    }
}

/* Values with many contents are shared through a table, which needs an entry for the line's unique
 * values too. */
static size_t cost_of_pool(const cow_saving *saving)
{
    const cow_finding *finding = &saving->finding;
    int64_t blocks = saving->origin ? saving->origin->live.blocks : 0;
    int64_t values = finding->type == IS_ARRAY ? blocks / 2 : blocks;
    return (finding->contents + (size_t)MAX(values - (int64_t)finding->count, 0)) * POOL_ENTRY;
}

static void deduct_costs(cow_saving *saving)
{
    cow_finding *finding = &saving->finding;
    if (finding->kind == COW_FINDING_COPIES && finding->count < LEAST_COPIES) {
        finding->bytes = 0;
    } else if (finding->kind == COW_FINDING_EQUAL) {
        /* A twin can be assigned as it is, if there are few more than two of each. */
        saving->twin = finding->count * 2 <= finding->contents * 5 ? saving->twin : 0;
        size_t cost = finding->contents > 1 && !saving->twin ? cost_of_pool(saving) : 0;
        finding->bytes -= MIN(cost, finding->bytes);
    }
}

static zend_always_inline void prefetch(const search *self, const cow_value_node *node)
{
    const cow_shadow *tags = self->savings->provenance->tags_by_address;
    if (node->type == IS_OBJECT) {
        return;
    }
    if (node->type != IS_STRING) {
        cow_node_prefetch(node);
    }
    __builtin_prefetch(&self->firsts[node->note & self->mask]);
    if (tags) {
        __builtin_prefetch(cow_shadow_recent(tags, node->value, COW_SHADOW_GRAIN));
    }
}

void cow_waste_find(cow_savings *savings)
{
    cow_graph *graph = savings->graph;
    uint32_t size = (uint32_t)MIN(cow_capacity_for(graph->live), MAX_CONTENTS);
    HashTable others;
    search self = {savings, graph->nodes, calloc(size, sizeof(entry)), size - 1, &others};
    if (!self.firsts) {
        return;
    }
    zend_hash_init(&others, 0, NULL, NULL, true);
    cow_digests_take(graph);
    for (cow_value_node *node = graph->nodes + 1; node < graph->nodes + graph->live; node++) {
        if (node + COW_LOOK_AHEAD < graph->nodes + graph->live) {
            prefetch(&self, node + COW_LOOK_AHEAD);
        }
        if (!claim_with_parent(&self, node)) {
            examine(&self, node, cow_routes_is_named(&graph->routes, node->route));
        }
    }
    free(self.firsts);
    zend_hash_destroy(&others);
    cow_saving *saving;
    COW_TABLE_EACH(&savings->table, saving) {
        deduct_costs(saving);
    }
    ZEND_HASH_FOREACH_END();
}
