#include "src/snapshot/picture.h"

#include "src/snapshot/garbage.h"
#include "src/holders/cycle_path.h"
#include "src/snapshot/listing.h"
#include "src/snapshot/waste.h"
#include "src/heap/dominators.h"

#define MEGABYTE ((size_t)1 << 20)

/* A finding saves at least this much, and this part of the heap. */
#define LEAST_SAVING 16384
#define LEAST_SAVING_PART 100

/* What the search for dominators may take however small the heap is. */
#define LEAST_ROOM (128 * MEGABYTE)

#define CYCLE_BUDGET 1000000

/* cowtrace keeps within half of the heap's size, and the allocator's hook has an eighth. */
static size_t room_for_dominators(size_t usage, uint32_t nodes)
{
    size_t taken = usage / 8 + nodes * sizeof(cow_value_node);
    return usage / 2 > taken + LEAST_ROOM ? usage / 2 - taken : LEAST_ROOM;
}

static cow_hops *spell_cycle(const zend_refcounted *value)
{
    cow_hops *hops = pecalloc(1, sizeof *hops, true);
    cow_cycle cycle = cow_cycle_find(value, CYCLE_BUDGET);
    cow_hops_of(&cycle, hops);
    cow_cycle_free(&cycle);
    return hops;
}

/* Leaves `retainer` and `twin` as rows, for the listing. */
static void place_finding(cow_finding *finding, const cow_saving *saving, const cow_graph *graph)
{
    finding->scattered = saving->lead < saving->votes / 5;
    finding->retainer = graph->nodes[finding->scattered ? saving->first : saving->node].note;
    const cow_value_node *twin = &graph->nodes[saving->twin];
    if (cow_routes_is_named(&graph->routes, twin->route)) {
        finding->twin = twin->note;
    }
}

static void keep_findings(cow_picture *picture, const cow_savings *savings, size_t heap)
{
    const cow_saving *best[COW_MAX_FINDINGS];
    picture->finding_count =
        cow_savings_best(savings, MAX(LEAST_SAVING, heap / LEAST_SAVING_PART), best);
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        cow_finding *finding = &picture->findings[i];
        *finding = best[i]->finding;
        if (finding->kind == COW_FINDING_GARBAGE) {
            finding->cycle = spell_cycle(savings->graph->nodes[best[i]->node].value);
        } else {
            place_finding(finding, best[i], savings->graph);
        }
    }
}

/* Nobody can act on what only an expression holds, on its way from one built-in to the next. */
static void drop_passing_findings(cow_picture *picture)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        uint32_t retainer = picture->findings[i].retainer;
        if (retainer == COW_NO_RETAINER || !picture->retainers[retainer].passing) {
            picture->findings[kept++] = picture->findings[i];
        }
    }
    picture->finding_count = kept;
}

cow_picture *cow_picture_take(const cow_snapshot_request *request)
{
    cow_picture *picture = pecalloc(1, sizeof *picture, true);
    size_t max_arcs = MAX(LEAST_ROOM / 2, request->usage / 16) / sizeof(cow_arc);
    cow_graph *graph =
        cow_graph_new(request->top, request->usage, (uint32_t)MIN(max_arcs, INT32_MAX));
    cow_savings savings;
    cow_savings_init(&savings, graph, &request->provenance);
    picture->garbage = cow_garbage_find(&savings);
    cow_waste_find(&savings);
    cow_graph_forget_addresses(graph);

    bool exact = cow_dominators_find(graph, room_for_dominators(request->usage, graph->count));
    cow_rows rows = cow_rows_of(graph);
    keep_findings(picture, &savings, MAX(request->usage, rows.items[0].bytes));
    cow_list_retainers(picture, request, graph, &rows);
    drop_passing_findings(picture);

    picture->users = 1;
    picture->values = graph->count;
    picture->coarse = !exact || graph->lacks_nodes;
    picture->usage = MAX(request->usage, picture->explained);
    pefree(rows.items, true);
    cow_savings_destroy(&savings);
    cow_graph_free(graph);
    return picture;
}
