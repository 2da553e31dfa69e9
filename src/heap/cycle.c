#include "src/heap/cycle.h"

#include "src/engine/containers.h"
#include "src/heap/contents.h"
#include "src/heap/edges.h"
#include "src/record/table.h"
#include "zend_closures.h"

#define LINK_COST 8

typedef struct {
    cow_edges edges;
    const zend_refcounted *start;
    const cow_cut_label *cuts;
    HashTable seen;
    cow_link *links; /* breadth first */
    uint32_t count;
    uint32_t capacity;
} search;

cow_cut_label cow_link_cut_label(const cow_link *link, const zend_refcounted *holder)
{
    const zend_object *object = (const zend_object *)holder;
    if (GC_TYPE(holder) != IS_OBJECT) {
        return 0;
    }
    if (link->kind == COW_LINK_PROPERTY) {
        zend_property_info **table = object->ce->properties_info_table;
        return table ? (uintptr_t)table[link->index] : 0;
    }
    const zend_function *function = &((const cow_closure *)object)->function;
    if (object->ce == zend_ce_closure && function->type == ZEND_USER_FUNCTION) {
        return cow_key_add((uintptr_t)function->op_array.opcodes,
                           link->kind == COW_LINK_CAPTURE ? (uintptr_t)link->name : 0);
    }
    return cow_key_add((uintptr_t)object->ce, link->kind);
}

static bool is_cut(const search *found, const cow_link *link)
{
    const zend_refcounted *holder =
        link->parent == COW_NO_PARENT ? found->start : found->links[link->parent].value;
    for (const cow_cut_label *cut = found->cuts; cut && *cut; cut++) {
        if (*cut == cow_link_cut_label(link, holder)) {
            return true;
        }
    }
    return false;
}

static void visit(cow_edges *edges, const cow_link *link, const void *slot)
{
    search *found = (search *)edges;
    (void)slot;
    if (edges->done || GC_TYPE(link->value) == IS_STRING || !cow_link_is_counted(link) ||
        !cow_edges_spend(edges, LINK_COST) || is_cut(found, link) ||
        !zend_hash_index_add_empty_element(&found->seen, (uintptr_t)link->value >> 3)) {
        return;
    }
    if (found->count == found->capacity) {
        found->capacity = MAX(found->capacity * 2, 16);
        found->links = safe_perealloc(found->links, found->capacity, sizeof *link, 0, true);
    }
    found->links[found->count++] = *link;
    edges->done = link->value == found->start;
}

/* Takes the way back from the last link, which closed the cycle. */
static cow_cycle retrace(search *found)
{
    cow_cycle cycle = {0};
    for (uint32_t i = found->count - 1; i != COW_NO_PARENT; i = found->links[i].parent) {
        cycle.count++;
    }
    cycle.links = safe_pemalloc(cycle.count, sizeof *cycle.links, 0, true);
    uint32_t from = found->count - 1;
    for (uint32_t i = cycle.count; i-- > 0; from = found->links[from].parent) {
        cycle.links[i] = found->links[from];
        cycle.links[i].parent = i > 0 ? i - 1 : COW_NO_PARENT;
    }
    for (uint32_t i = 0; i < cycle.count; i++) {
        cow_link_prepare(&found->edges.reader, &cycle.links[i], cow_cycle_holder(&cycle, i));
    }
    return cycle;
}

/* What a link leads to, past a reference. */
static const zend_refcounted *destination(const cow_cycle *cycle, uint32_t index)
{
    const zend_refcounted *value = cycle->links[index].value;
    return GC_TYPE(value) == IS_REFERENCE ? cycle->links[(index + 1) % cycle->count].value : value;
}

/* How likely a link is to point back to an owner rather than down to a part. Owners keep their
 * parts in arrays and containers; a part knows its owner by one property, or by a closure. */
static int backwardness(const cow_cycle *cycle, uint32_t index)
{
    const cow_link *link = &cycle->links[index];
    bool to_object = GC_TYPE(destination(cycle, index)) == IS_OBJECT;
    switch (link->kind) {
        case COW_LINK_BOUND:
        case COW_LINK_CAPTURE:
        case COW_LINK_THIS:
            return 4;
        case COW_LINK_PROPERTY:
        case COW_LINK_DYNAMIC:
            return to_object ? 3 : 1;
        case COW_LINK_REFERENT:
        case COW_LINK_PROPERTIES:
            return 0;
        default:
            return link->in_call ? 5 : 2;
    }
}

/* Of two objects, the owner mostly has more holders, and else was made first. */
static bool leads_higher(const cow_cycle *cycle, uint32_t index, uint32_t other)
{
    const zend_refcounted *a = destination(cycle, index);
    const zend_refcounted *b = destination(cycle, other);
    if (GC_TYPE(a) != IS_OBJECT || GC_TYPE(b) != IS_OBJECT) {
        return GC_TYPE(a) == IS_OBJECT;
    }
    return GC_REFCOUNT(a) != GC_REFCOUNT(b)
               ? GC_REFCOUNT(a) > GC_REFCOUNT(b)
               : ((const zend_object *)a)->handle < ((const zend_object *)b)->handle;
}

static uint32_t best_cut(const cow_cycle *cycle)
{
    uint32_t best = 0;
    for (uint32_t i = 1; i < cycle->count; i++) {
        int lead = backwardness(cycle, i) - backwardness(cycle, best);
        if (lead > 0 || (lead == 0 && leads_higher(cycle, i, best))) {
            best = i;
        }
    }
    return best;
}

uint32_t cow_cycle_cut_start(const cow_cycle *cycle)
{
    uint32_t index = cycle->cut;
    for (uint32_t i = 0; i < cycle->count && GC_TYPE(cow_cycle_holder(cycle, index)) != IS_OBJECT;
         i++) {
        index = (index + cycle->count - 1) % cycle->count;
    }
    return index;
}

cow_cycle cow_cycle_find(const zend_refcounted *value, zend_long budget, const cow_cut_label *cuts)
{
    search found = {.edges = {.visit = visit, .budget = budget}, .start = value, .cuts = cuts};
    cow_edges *edges = &found.edges;
    cow_edges_open(edges);
    zend_hash_init(&found.seen, 0, NULL, NULL, true);
    cow_edges_of(edges, value);
    for (uint32_t i = 0; i < found.count && cow_edges_spend(edges, 1); i++) {
        edges->parent = i;
        if (found.links[i].kind == COW_LINK_PROPERTIES) {
            cow_edges_of_properties(edges, (const zend_array *)found.links[i].value);
        } else {
            cow_edges_of(edges, found.links[i].value);
        }
    }
    cow_cycle cycle = edges->done ? retrace(&found) : (cow_cycle){0};
    cycle.cut = best_cut(&cycle);
    pefree(found.links, true);
    zend_hash_destroy(&found.seen);
    cow_edges_close(edges);
    return cycle;
}

void cow_cycle_free(cow_cycle *cycle)
{
    pefree(cycle->links, true);
    *cycle = (cow_cycle){0};
}
