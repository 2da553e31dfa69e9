/* A cut is tried by doing what the refcounts would do without the links that it stands for. While
 * much is left, the next cut is chosen on a cycle in that. */

#include "src/snapshot/cuts.h"

#include "src/heap/contents.h"
#include "src/holders/cycle_path.h"
#include "src/snapshot/stores.h"

#define BUDGET 1000000

/* A cut will do if it leaves no more than this part. */
#define LEFT_PART 10

typedef struct {
    uint32_t node;
    uint32_t first_hold; /* its holds on others follow one another */
    uint32_t holders;
    uint32_t holder; /* one that is left */
    size_t bytes;    /* with those of its strings */
} member;

typedef struct {
    uint32_t to;
    cow_cut_label label;
} hold;

/* The garbage that one value reaches. */
typedef struct {
    cow_edges edges;
    cow_graph *graph;
    HashTable numbers; /* by node, its member */
    member *members;
    uint32_t count;
    uint32_t capacity;
    hold *holds;
    uint32_t hold_count;
    uint32_t hold_capacity;
} island;

static void *with_room(void *items, uint32_t count, uint32_t *capacity, size_t size)
{
    if (count < *capacity) {
        return items;
    }
    *capacity = MAX(*capacity * 2, 64);
    return safe_perealloc(items, *capacity, size, 0, true);
}

static uint32_t member_of(island *self, uint32_t node)
{
    zval *number = zend_hash_index_lookup(&self->numbers, node);
    if (Z_TYPE_P(number) == IS_NULL) {
        /* One more stands behind the last, for the end of its holds. */
        self->members = with_room(self->members, self->count + 1, &self->capacity, sizeof(member));
        self->members[self->count] =
            (member){.node = node, .bytes = cow_node_bytes(&self->graph->nodes[node])};
        ZVAL_LONG(number, self->count++);
    }
    return (uint32_t)Z_LVAL_P(number);
}

static void add_hold(cow_edges *edges, const cow_link *link, const void *slot)
{
    island *self = (island *)edges;
    const cow_value_node *nodes = self->graph->nodes;
    uint32_t node = cow_graph_find(self->graph, link->value);
    (void)slot;
    if (node < self->graph->live || node >= self->graph->count || !cow_link_is_counted(link)) {
        return;
    }
    if (GC_TYPE(link->value) == IS_STRING) {
        self->members[edges->parent].bytes +=
            cow_node_bytes(&nodes[node]) / MAX(GC_REFCOUNT(link->value), 1);
        return;
    }
    const zend_refcounted *holder = nodes[self->members[edges->parent].node].value;
    self->holds = with_room(self->holds, self->hold_count, &self->hold_capacity, sizeof(hold));
    self->holds[self->hold_count++] =
        (hold){member_of(self, node), cow_link_cut_label(link, holder)};
}

static void explore(island *self, uint32_t node)
{
    member_of(self, node);
    for (uint32_t index = 0; index < self->count; index++) {
        const cow_value_node *next = &self->graph->nodes[self->members[index].node];
        self->members[index].first_hold = self->hold_count;
        self->edges.parent = index;
        if (!cow_edges_spend(&self->edges, 1)) {
            continue;
        }
        if (next->kind == COW_LINK_PROPERTIES) {
            cow_edges_of_properties(&self->edges, (const zend_array *)next->value);
        } else {
            cow_edges_of(&self->edges, next->value);
        }
    }
    self->members[self->count].first_hold = self->hold_count;
}

static bool is_cut(const hold *link, const cow_cut_label *cuts)
{
    while (*cuts && *cuts != link->label) {
        cuts++;
    }
    return *cuts != 0;
}

#define EACH_HOLD(self, from, link, cuts)                                                          \
    for (const hold *link = (self)->holds + (self)->members[from].first_hold;                      \
         (link) < (self)->holds + (self)->members[(from) + 1].first_hold; (link)++)                \
        if (!is_cut(link, cuts))

/* Leaves `holders` above 0 in the members that a cycle still keeps. */
static void let_go(island *self, const cow_cut_label *cuts)
{
    uint32_t *queue = safe_pemalloc(self->count, sizeof *queue, 0, true);
    uint32_t queued = 0;
    for (uint32_t index = 0; index < self->count; index++) {
        self->members[index].holders = 0;
    }
    for (uint32_t index = 0; index < self->count; index++) {
        EACH_HOLD(self, index, link, cuts) {
            self->members[link->to].holders++;
        }
    }
    for (uint32_t index = 0; index < self->count; index++) {
        if (self->members[index].holders == 0) {
            queue[queued++] = index;
        }
    }
    while (queued > 0) {
        uint32_t index = queue[--queued];
        EACH_HOLD(self, index, link, cuts) {
            if (--self->members[link->to].holders == 0) {
                queue[queued++] = link->to;
            }
        }
    }
    pefree(queue, true);
}

/* A node on a cycle that keeps the largest of what is left, or 0 if little is. */
static uint32_t next_cycle(island *self, const cow_cut_label *cuts)
{
    size_t all = 0;
    size_t left = 0;
    const member *at = NULL;
    let_go(self, cuts);
    for (uint32_t index = 0; index < self->count; index++) {
        const member *each = &self->members[index];
        all += each->bytes;
        if (each->holders == 0) {
            continue;
        }
        left += each->bytes;
        at = !at || each->bytes > at->bytes ? each : at;
        EACH_HOLD(self, index, link, cuts) {
            self->members[link->to].holder = index;
        }
    }
    if (!at || left <= all / LEFT_PART) {
        return 0;
    }
    for (cow_chain chain = {0}; cow_chain_goes_on(&chain, at);) {
        at = &self->members[at->holder];
    }
    return at->node;
}

static void place_cut(cow_finding *finding, const cow_snapshot_request *request, cow_graph *graph,
                      const cow_cycle *cycle)
{
    bool in_array = cow_link_is_element(cycle->links[cycle->cut].kind);
    uint32_t index = in_array ? cycle->cut : cow_cycle_cut_start(cycle);
    const zend_refcounted *holder = cow_cycle_holder(cycle, index);
    finding->stored = cow_storing_line(request, graph, holder, &cycle->links[index], true);
    if (cycle->links[index].kind == COW_LINK_BOUND) {
        finding->closure = cow_needless_binding(request, holder);
    }
}

void cow_cuts_find(cow_finding *finding, const cow_snapshot_request *request, cow_graph *graph,
                   uint32_t node)
{
    island self = {.edges = {.visit = add_hold, .budget = BUDGET}, .graph = graph};
    cow_cut_label cuts[COW_MAX_CUTS + 1] = {0};
    zend_hash_init(&self.numbers, 0, NULL, NULL, true);
    cow_edges_open(&self.edges);
    explore(&self, node);
    cow_edges_close(&self.edges);

    finding->cycle = pecalloc(1, sizeof *finding->cycle, true);
    for (uint32_t count = 0; node != 0 && count < COW_MAX_CUTS; count++) {
        cow_cycle cycle = cow_cycle_find(graph->nodes[node].value, BUDGET, cuts);
        if (cycle.count > 0) {
            uint32_t start = cow_cycle_cut_start(&cycle);
            cuts[count] = cow_link_cut_label(&cycle.links[start], cow_cycle_holder(&cycle, start));
            cow_hops_of(&cycle, finding->cycle);
        }
        if (cycle.count > 0 && count == 0) {
            place_cut(finding, request, graph, &cycle);
        }
        cow_cycle_free(&cycle);
        node = cuts[count] ? next_cycle(&self, cuts) : 0;
    }
    finding->cycle->uncut = node != 0;
    if (finding->cycle->cut_count > 1) {
        finding->closure = (cow_location){0};
    }
    zend_hash_destroy(&self.numbers);
    pefree(self.members, true);
    pefree(self.holds, true);
}
