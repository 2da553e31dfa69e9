/* Trial deletion, as in PHP's cycle collector, but on counts of its own. */

#include "src/heap/retained.h"

#include "src/engine/shadow.h"
#include "src/engine/sizes.h"
#include "src/heap/edges.h"
#include "src/heap/contents.h"

/* 24 bytes each, and 4 in the queue. */
#define MAX_VALUES (1U << 25)

typedef struct {
    const zend_refcounted *value;
    size_t bytes;
    uint32_t holds; /* how many of its refcount come from the values reached, or from the start */
    bool marked;
} node;

typedef struct {
    cow_edges edges;
    cow_shadow numbers;
    zend_mm_heap *heap; /* NULL unless PHP's allocator can be asked for sizes */
    node *nodes;        /* from 1 */
    uint32_t count;
    uint32_t capacity;
    uint32_t current;
    uint32_t *queue;
    uint32_t queued;
} trial;

/* NULL if the value has not been met and there is no room for it. */
static node *node_of(trial *all, const zend_refcounted *value)
{
    uint32_t *number = cow_shadow_entry(&all->numbers, value, COW_SHADOW_GRAIN);
    if (!number || (!*number && all->count == MAX_VALUES)) {
        all->edges.done = true;
        return NULL;
    }
    if (!*number) {
        if (all->count >= all->capacity) {
            all->capacity = MAX(all->capacity * 2, 64);
            all->nodes = safe_perealloc(all->nodes, all->capacity, sizeof(node), 0, true);
        }
        *number = all->count++;
        all->nodes[*number] = (node){.value = value};
    }
    return &all->nodes[*number];
}

static node *held_by(cow_edges *edges, const cow_link *link)
{
    return cow_link_is_counted(link) ? node_of((trial *)edges, link->value) : NULL;
}

static void add_block(cow_edges *edges, const void *start, size_t size)
{
    trial *all = (trial *)edges;
    size_t given = all->heap ? cow_allocator_size_at(all->heap, start) : 0;
    all->nodes[all->current].bytes += MAX(given, cow_allocated(size));
}

static void count_hold(cow_edges *edges, const cow_link *link, const void *slot)
{
    node *held = held_by(edges, link);
    (void)slot;
    if (held) {
        held->holds++;
    }
}

static void mark(trial *all, node *next)
{
    if (!next->marked) {
        next->marked = true;
        all->queue[all->queued++] = (uint32_t)(next - all->nodes);
    }
}

static void keep_alive(cow_edges *edges, const cow_link *link, const void *slot)
{
    node *held = held_by(edges, link);
    (void)slot;
    if (held) {
        mark((trial *)edges, held);
    }
}

/* Only values that nothing else holds are still unmarked, and `holds` is their whole refcount. */
static void let_go(cow_edges *edges, const cow_link *link, const void *slot)
{
    node *held = held_by(edges, link);
    (void)slot;
    if (held && --held->holds == 0) {
        mark((trial *)edges, held);
    }
}

/* Goes through the queue and all that `visit` adds to it. Returns their bytes. */
static size_t spread(trial *all, void (*visit)(cow_edges *, const cow_link *, const void *))
{
    size_t bytes = 0;
    all->edges.visit = visit;
    while (all->queued > 0) {
        const node *next = &all->nodes[all->queue[--all->queued]];
        bytes += next->bytes;
        cow_edges_of(&all->edges, next->value);
    }
    return bytes;
}

static cow_retained judge(trial *all)
{
    size_t reached = 0;
    all->edges.block = NULL;
    all->queue = safe_pemalloc(all->count, sizeof *all->queue, 0, true);
    for (node *each = &all->nodes[1]; each < &all->nodes[all->count]; each++) {
        reached += each->bytes;
        if (GC_REFCOUNT(each->value) > each->holds) {
            mark(all, each);
        }
    }
    node *start = &all->nodes[1];
    cow_retained retained = {.known = true};
    if (start->marked) {
        return retained;
    }
    retained.bytes = reached - spread(all, keep_alive);
    const node *referent =
        GC_TYPE(start->value) == IS_REFERENCE && all->count > 2 ? start + 1 : start;
    retained.freed = !referent->marked;
    if (--start->holds == 0) {
        mark(all, start);
    }
    retained.delayed = retained.bytes - spread(all, let_go);
    return retained;
}

cow_retained cow_retained_by(const zend_refcounted *value)
{
    trial *all = pecalloc(1, sizeof *all, true);
    all->edges = (cow_edges){.visit = count_hold, .block = add_block, .budget = ZEND_LONG_MAX};
    all->heap = cow_allocator_in_use() == COW_ALLOCATOR_PHP ? zend_mm_get_heap() : NULL;
    all->count = 1;
    cow_edges_open(&all->edges);
    cow_shadow_init(&all->numbers, COW_SHADOW_GRAIN);

    node *start = node_of(all, value);
    cow_retained retained = {0};
    if (start) {
        start->holds = 1;
        for (all->current = 1; all->current < all->count && !all->edges.done; all->current++) {
            cow_edges_of(&all->edges, all->nodes[all->current].value);
        }
        retained = all->edges.done ? retained : judge(all);
    }

    cow_shadow_destroy(&all->numbers);
    cow_edges_close(&all->edges);
    pefree(all->queue, true);
    pefree(all->nodes, true);
    pefree(all, true);
    return retained;
}
