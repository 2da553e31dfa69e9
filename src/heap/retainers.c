#include "src/heap/retainers.h"

/* Beyond this many, values count towards the row that keeps them. */
#define MAX_ROWS 500000

typedef struct {
    cow_rows rows;
    HashTable by_key; /* by parent and path */
    uint32_t *latest; /* by path, its last row */
} summing;

static uint32_t add_row(cow_rows *rows, uint32_t parent, uint32_t route)
{
    if (rows->count == rows->capacity) {
        rows->capacity = MAX(rows->capacity * 2, 256);
        rows->items = safe_perealloc(rows->items, rows->capacity, sizeof(cow_row), 0, true);
    }
    rows->items[rows->count] = (cow_row){.parent = parent, .route = route};
    return rows->count++;
}

static zend_never_inline uint32_t find_row(summing *sum, uint32_t parent, uint32_t route)
{
    zend_ulong key = (zend_ulong)parent * MAX_ROWS + parent + route;
    const zval *known = zend_hash_index_find(&sum->by_key, key);
    if (!known && sum->rows.count == MAX_ROWS) {
        return parent;
    }
    if (!known) {
        zval row;
        ZVAL_LONG(&row, add_row(&sum->rows, parent, route));
        known = zend_hash_index_add_new(&sum->by_key, key, &row);
    }
    return sum->latest[route] = (uint32_t)Z_LVAL_P(known);
}

static zend_always_inline uint32_t row_under(summing *sum, uint32_t parent, uint32_t route)
{
    uint32_t latest = sum->latest[route];
    if (sum->rows.items[parent].route == route) {
        return parent;
    }
    return latest && sum->rows.items[latest].parent == parent ? latest
                                                              : find_row(sum, parent, route);
}

/* What a reference stands for counts only if it is `apart`, in another row than the reference. */
static zend_always_inline void describe(const cow_graph *graph, cow_row *row,
                                        const cow_value_node *node, bool apart)
{
    if (!cow_link_is_inward(node->kind) || (apart && node->kind == COW_LINK_REFERENT)) {
        row->count++;
        row->shared += node->shared;
    } else if (node->kind != COW_LINK_REFERENT) {
        return;
    }
    uint8_t type = node->type;
    if (type == IS_OBJECT) {
        const zend_class_entry *ce = cow_node_class(graph, node);
        row->mixed |= row->ce && row->ce != ce;
        row->ce = ce;
    } else if (type != IS_REFERENCE) {
        row->mixed = true;
        row->elements += type == IS_ARRAY ? cow_node_length(node) : 0;
    }
}

cow_rows cow_rows_of(cow_graph *graph)
{
    summing sum = {.latest = pecalloc(graph->routes.count, sizeof(uint32_t), true)};
    zend_hash_init(&sum.by_key, 256, NULL, NULL, true);
    graph->nodes[0].note = add_row(&sum.rows, 0, COW_ROUTE_ROOT);
    for (cow_value_node *node = graph->nodes + 1; node < graph->nodes + graph->live; node++) {
        uint32_t route = cow_routes_shown(&graph->routes, node->route);
        uint32_t parent_row = graph->nodes[node->parent].note;
        node->note = row_under(&sum, graph->nodes[node->note].note, route);
        cow_row *row = &sum.rows.items[node->note];
        row->bytes += cow_node_bytes(node);
        if (row->route == node->route) {
            describe(graph, row, node, node->note != parent_row);
            row->node = row->node ? row->node : (uint32_t)(node - graph->nodes);
        }
    }
    for (uint32_t index = sum.rows.count - 1; index > 0; index--) {
        sum.rows.items[sum.rows.items[index].parent].bytes += sum.rows.items[index].bytes;
    }
    zend_hash_destroy(&sum.by_key);
    pefree(sum.latest, true);
    return sum.rows;
}
