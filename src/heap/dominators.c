#include "src/heap/dominators.h"

/* Only the core of the graph is looked at: the ends of the arcs, and their ancestors. Any other
 * value has one holder, which dominates it.
 *
 * The arcs are turned into lists in place, with `from` as the link, counted from 1. They are first
 * lists of successors, each beginning in a node's `note`. The depth-first search then moves each
 * arc to a list of predecessors, and leaves a vertex's number in `note`. */

typedef struct {
    uint32_t node;
    uint32_t ancestor;
    uint32_t semi;
    uint32_t least;  /* the vertex with the least `semi` on the way to `ancestor` */
    uint32_t idom;   /* until that is known, the next vertex in its bucket */
    uint32_t bucket; /* during the search, the successors still to be taken */
    uint32_t predecessors;
} vertex;

static void list_successor(cow_graph *graph, uint32_t index)
{
    cow_arc *arc = &graph->arcs[index];
    cow_value_node *from = &graph->nodes[arc->from];
    arc->from = from->note;
    from->note = index + 1;
}

/* Returns the number of nodes in the core, or 0 if there is no room for its arcs. */
static uint32_t list_core(cow_graph *graph)
{
    for (cow_value_node *node = graph->nodes; node < graph->nodes + graph->live; node++) {
        node->note = 0;
        node->marked = false;
    }
    graph->arc_count = graph->live_arcs;
    for (uint32_t index = 0; index < graph->arc_count; index++) {
        list_successor(graph, index);
    }
    uint32_t count = 1;
    for (uint32_t index = graph->live - 1; index > 0; index--) {
        const cow_value_node *node = &graph->nodes[index];
        if (node->note || node->joined) {
            if (!cow_graph_add_arc(graph, (cow_arc){node->parent, index})) {
                return 0;
            }
            list_successor(graph, graph->arc_count - 1);
            count++;
        }
    }
    return count;
}

static void add_vertex(cow_graph *graph, vertex *vertices, uint32_t number, uint32_t node,
                       uint32_t parent)
{
    vertices[number] = (vertex){.node = node,
                                .ancestor = parent,
                                .semi = number,
                                .least = number,
                                .bucket = graph->nodes[node].note};
    graph->nodes[node].note = number;
    graph->nodes[node].marked = true;
}

static void search(cow_graph *graph, vertex *vertices)
{
    uint32_t count = 0;
    add_vertex(graph, vertices, count++, 0, 0);
    for (uint32_t at = 0; at != 0 || vertices[0].bucket;) {
        uint32_t link = vertices[at].bucket;
        if (!link) {
            at = vertices[at].ancestor;
            continue;
        }
        cow_arc *arc = &graph->arcs[link - 1];
        bool first = !graph->nodes[arc->to].marked;
        vertices[at].bucket = arc->from;
        if (first) {
            add_vertex(graph, vertices, count++, arc->to, at);
        }
        uint32_t to = graph->nodes[arc->to].note;
        *arc = (cow_arc){.from = vertices[to].predecessors, .to = at};
        vertices[to].predecessors = link;
        at = first ? to : at;
    }
}

/* The vertex with the least `semi` among `start` and its ancestors that come after `done`. Shortens
 * the way for the next time, going up with the links reversed in place of a stack. */
static uint32_t evaluate(vertex *vertices, uint32_t start, uint32_t done)
{
    uint32_t at = start;
    uint32_t below = 0;
    while (vertices[at].ancestor > done) {
        uint32_t above = vertices[at].ancestor;
        vertices[at].ancestor = below;
        below = at;
        at = above;
    }
    while (below) {
        vertex *lower = &vertices[below];
        uint32_t next = lower->ancestor;
        if (vertices[vertices[at].least].semi < vertices[lower->least].semi) {
            lower->least = vertices[at].least;
        }
        lower->ancestor = vertices[at].ancestor;
        at = below;
        below = next;
    }
    return vertices[start].least;
}

static void empty_bucket(vertex *vertices, uint32_t semi)
{
    for (uint32_t at = vertices[semi].bucket; at;) {
        uint32_t next = vertices[at].idom;
        uint32_t least = evaluate(vertices, at, semi);
        vertices[at].idom = vertices[least].semi < semi ? least : semi;
        at = next;
    }
}

static void dominate(const cow_arc *arcs, vertex *vertices, uint32_t count)
{
    for (uint32_t at = count - 1; at > 0; at--) {
        empty_bucket(vertices, at);
        uint32_t semi = at;
        for (uint32_t link = vertices[at].predecessors; link; link = arcs[link - 1].from) {
            uint32_t from = arcs[link - 1].to;
            uint32_t offered = from <= at ? from : vertices[evaluate(vertices, from, at)].semi;
            semi = MIN(semi, offered);
        }
        vertices[at].semi = semi;
        vertices[at].idom = vertices[semi].bucket;
        vertices[semi].bucket = at;
    }
    empty_bucket(vertices, 0);
    for (uint32_t at = 1; at < count; at++) {
        if (vertices[at].idom != vertices[at].semi) {
            vertices[at].idom = vertices[vertices[at].idom].idom;
        }
    }
}

bool cow_dominators_find(cow_graph *graph, size_t room)
{
    uint32_t count = graph->lacks_arcs ? 0 : list_core(graph);
    bool fits = count > 0 && count * sizeof(vertex) + graph->arc_count * sizeof(cow_arc) <= room;
    vertex *vertices = fits ? calloc(count, sizeof(vertex)) : NULL;
    bool exact = vertices != NULL;
    if (exact) {
        search(graph, vertices);
        dominate(graph->arcs, vertices, count);
    }
    for (cow_value_node *node = graph->nodes; node < graph->nodes + graph->live; node++) {
        node->note =
            exact && node->marked ? vertices[vertices[node->note].idom].node : node->parent;
    }
    free(vertices);
    return exact;
}
