/* Lists what a value holds, one step deep. The holder scan and the heap walk both stand on this and
 * on heap/roots.h; each keeps its own queue and its own set of values seen.
 *
 * Only counted values are listed, each checked by the reader. A slot that fails the check is left
 * out. Nothing here takes a reference, calls a handler, or recurses. */

#ifndef COW_HEAP_EDGES_H
#define COW_HEAP_EDGES_H

#include "src/heap/link.h"
#include "src/heap/reader.h"

typedef struct cow_edges cow_edges;

/* A user embeds this as the first member of its own state. */
struct cow_edges {
    /* Called for each hold on a string, array, object, resource or reference. `slot` is the address
     * of the pointer. A root can be listed twice, and then has the same slot. */
    void (*visit)(cow_edges *edges, const cow_link *link, const void *slot);

    /* Optional. Called instead for an array's elements and an object's properties, which have then
     * not been read: the user is to pass each through cow_read_counted(), with its slot's type. */
    void (*visit_unread)(cow_edges *edges, const cow_link *link, const zval *slot);

    /* Optional. Called for each allocation that belongs to the value or root being listed and is no
     * value of its own. `size` is what was asked of the allocator, or a little less. */
    void (*block)(cow_edges *edges, const void *start, size_t size);

    /* Optional. Called for each function and class whose roots are listed. */
    void (*code)(cow_edges *edges, const zend_op_array *code);
    void (*class_entry)(cow_edges *edges, const zend_class_entry *ce);

    /* Optional. A value known to be whole. It is then the only string that is listed, and the only
     * value that is listed from a doubtful slot. Roots list it even if it is immutable. */
    const zend_refcounted *sought;

    bool heap_only;     /* leave out code that lies in opcache's memory with all of its values */
    bool stale_oplines; /* a JIT may be running, so a loop's value is doubtful too */
    uint32_t parent;    /* copied into the links of a value; set it before each cow_edges_of() */

    zend_long budget; /* slots that may still be looked at */
    bool cut_short;   /* something was left out for want of budget */
    bool done;        /* set by the user to stop early */

    cow_reader reader;
};

/* Opens and closes the reader. */
void cow_edges_open(cow_edges *edges);
void cow_edges_close(cow_edges *edges);

/* Lists the blocks and holds of an array that has passed the reader. See heap/contents.h for values
 * of any type. */
void cow_array_edges(cow_edges *edges, const zend_array *array);

/* The same for the value of a COW_LINK_PROPERTIES, whose entries are then COW_LINK_DYNAMIC. */
void cow_edges_of_properties(cow_edges *edges, const zend_array *table);

/* Makes a link ready to be named. `holder` is the value that it starts from, or NULL. */
void cow_link_prepare(cow_reader *reader, cow_link *link, const zend_refcounted *holder);

/* The parts that roots and edges are made of. */

/* Spends budget. Returns whether to go on. */
static zend_always_inline bool cow_edges_spend(cow_edges *edges, zend_long cost)
{
    edges->budget -= cost;
    edges->cut_short |= edges->budget < 0;
    return edges->budget >= 0 && !edges->done;
}

/* Whether a slot could be listed. A quick test to make before putting its link together. */
static zend_always_inline bool cow_edges_want(const cow_edges *edges, const zval *slot)
{
    return Z_REFCOUNTED_P(slot) &&
           (Z_TYPE_P(slot) != IS_STRING || !edges->sought || Z_COUNTED_P(slot) == edges->sought);
}

/* A link from the value that is being listed. */
static inline cow_link cow_edges_link(const cow_edges *edges, cow_link_kind kind, zend_ulong index)
{
    return (cow_link){.index = index, .parent = edges->parent, .kind = kind};
}

static inline void cow_edges_block(cow_edges *edges, const void *start, size_t size)
{
    if (edges->block && cow_read_block(&edges->reader, start, size)) {
        edges->block(edges, start, size);
    }
}

/* The value that a readable slot holds, or NULL if that would not be listed. */
zend_refcounted *cow_edges_value(cow_edges *edges, const zval *slot, const cow_link *link);

/* Lists what a readable slot holds, filling in `link->value`. */
void cow_edges_slot(cow_edges *edges, const zval *slot, cow_link *link);

/* The same for a bare pointer to a value of this type, which may be NULL. */
void cow_edges_pointer(cow_edges *edges, const void *slot, const void *value, uint8_t type,
                       cow_link *link);

/* Each slot of a table of variables or properties, which may be NULL, with `link.name` filled in.
 * The table's blocks are listed too. */
void cow_edges_named(cow_edges *edges, const zend_array *table, cow_link link);

/* The block with a readable table's slots. */
void cow_edges_table_block(cow_edges *edges, const zend_array *table);

#endif
