/* Every value on the heap, found breadth first from the roots.
 *
 * The nodes make a tree of shortest paths: a node comes after its parent, and node 0 stands for the
 * roots. Further holds on a value are kept as arcs. Objects that no root reaches come last: first
 * those that C code holds, which their refcounts betray, and then the garbage. */

#ifndef COW_HEAP_GRAPH_H
#define COW_HEAP_GRAPH_H

#include "src/engine/shadow.h"
#include "src/heap/edges.h"
#include "src/heap/routes.h"

typedef struct {
    const zend_refcounted *value;
    uint32_t parent;
    uint32_t size;       /* see cow_node_bytes() and cow_node_length() */
    uint32_t route : 19; /* its path, in `routes` */
    uint32_t type : 4;   /* its value's, which is seldom in the cache */
    uint32_t kind : 6;   /* the cow_link_kind from its parent */
    uint32_t joined : 1; /* an arc leads to it */
    uint32_t shared : 1; /* it has a holder that is neither on its path nor beyond it */
    uint32_t marked : 1; /* free for one pass to use */
    uint32_t note;       /* the same */
} cow_value_node;

/* `size` has the memory that is the value's own, in units of 8 bytes. Unless that is large, the
 * upper bits have a fact that spares later passes a cache miss: the length plus 1, or the class's
 * number. They are 0 if it does not fit. */
#define COW_NODE_LARGE (UINT32_C(1) << 31)
#define COW_NODE_WORD_BITS 17
#define COW_NODE_FACTS (COW_NODE_LARGE >> COW_NODE_WORD_BITS)
#define COW_NODE_CLASSES 4096

typedef struct {
    uint32_t from;
    uint32_t to;
} cow_arc;

typedef struct {
    cow_link link;
    const void *slot;
} cow_late_root;

/* A hold that waits for its value to come into the cache. */
typedef struct {
    cow_link link;
    const void *slot;
    bool unread; /* the value is yet to be checked, and `slot` is a zval */
} cow_waiting_hold;

#define COW_WAITING_HOLDS 32

typedef struct {
    cow_edges edges; /* its reader stays open as long as the graph */
    cow_routes routes;

    uint32_t count;
    uint32_t live; /* the nodes from here on are garbage; UINT32_MAX until that is known */

    uint32_t arc_count;
    uint32_t live_arcs; /* the arcs from here on are among the garbage */

    size_t code_bytes; /* of functions and classes, without their values */
    size_t stack_bytes;
    size_t engine_bytes; /* of symbol tables and the like */
    bool lacks_arcs;     /* some found no room */
    bool lacks_nodes;    /* the same; there is then no garbage */

    /* For the walk itself. */
    uint32_t max_arcs;
    uint32_t entered; /* the nodes before this one have been looked into */
    size_t bytes;     /* of the blocks being listed */
    size_t usage;
    zend_mm_heap *heap; /* NULL unless it can tell a block's size */
    cow_late_root *late;
    uint32_t late_count;
    uint32_t late_capacity;
    uint64_t *objects; /* by handle, a bit for each that has a node */
    const zend_class_entry *classes[COW_NODE_CLASSES];
    uint32_t queued; /* the holds from `taken` up to this one wait, in a ring */
    uint32_t taken;
    cow_waiting_hold waiting[COW_WAITING_HOLDS];

    /* These go on to the next graph. */
    cow_shadow seen; /* by address, a value's node plus `base`; up to that, an earlier graph's */
    uint32_t base;
    cow_value_node *nodes;
    cow_arc *arcs;
    uint32_t capacity;
    uint32_t arc_capacity;
} cow_graph;

/* How many nodes ahead a pass asks for the values that it is going to read. */
#define COW_LOOK_AHEAD 16

static zend_always_inline void cow_node_prefetch(const cow_value_node *node)
{
    __builtin_prefetch(node->value);
    __builtin_prefetch((const char *)node->value + 40);
}

/* The same for the start of an array's table, once the array itself has been asked for. */
static zend_always_inline void cow_node_prefetch_table(const cow_value_node *node)
{
    if (node->type == IS_ARRAY) {
        const char *table = (const char *)((const zend_array *)node->value)->arData;
        for (int line = 0; line < 4; line++) {
            __builtin_prefetch(table + (ptrdiff_t)line * 64);
        }
    }
}

/* Walks the heap. No PHP code may run, and nothing may be freed, until cow_graph_free(). `usage` is
 * memory_get_usage(): where much of it stays unexplained, cycles of arrays alone are looked for.
 * Each live string's `note` is its digest. */
cow_graph *cow_graph_new(const zend_execute_data *top, size_t usage, uint32_t max_arcs);
void cow_graph_free(cow_graph *graph);

/* A graph of moderate size leaves its memory to the next, as fresh pages cost more than the walk
 * does. This frees it. */
void cow_graph_free_spare(void);

/* The node of any pointer, or 0 if it has none. */
static zend_always_inline uint32_t cow_graph_find(cow_graph *graph, const void *value)
{
    uint32_t seen = cow_shadow_read(&graph->seen, value, COW_SHADOW_GRAIN);
    uint32_t index = seen > graph->base ? seen - graph->base : 0;
    return graph->nodes[index].value == value ? index : 0;
}

/* The start of the block that one of its values is in. */
const void *cow_graph_block(cow_graph *graph, const zend_refcounted *value);

/* The same, but for an array that of its table. */
const void *cow_graph_main_block(cow_graph *graph, const zend_refcounted *value);

/* Ends the use of cow_graph_find(). */
void cow_graph_forget_addresses(cow_graph *graph);

/* Appends an arc. Returns false if there is no room for it. */
bool cow_graph_add_arc(cow_graph *graph, cow_arc arc);

static zend_always_inline size_t cow_node_bytes(const cow_value_node *node)
{
    uint32_t limit = (node->size & COW_NODE_LARGE) ? COW_NODE_LARGE : 1U << COW_NODE_WORD_BITS;
    return (size_t)(node->size & (limit - 1)) * 8;
}

static zend_always_inline uint32_t cow_node_fact(const cow_value_node *node)
{
    return (node->size & COW_NODE_LARGE) ? 0 : node->size >> COW_NODE_WORD_BITS;
}

/* A string's length or an array's count. A property table that ends in a declared property has 0.
 */
size_t cow_node_read_length(const cow_value_node *node);

static zend_always_inline size_t cow_node_length(const cow_value_node *node)
{
    return EXPECTED(cow_node_fact(node)) ? cow_node_fact(node) - 1 : cow_node_read_length(node);
}

/* NULL unless it is an object. */
static zend_always_inline const zend_class_entry *cow_node_class(const cow_graph *graph,
                                                                 const cow_value_node *node)
{
    if (node->type != IS_OBJECT) {
        return NULL;
    }
    return EXPECTED(cow_node_fact(node)) ? graph->classes[cow_node_fact(node)]
                                         : ((const zend_object *)node->value)->ce;
}

#endif
