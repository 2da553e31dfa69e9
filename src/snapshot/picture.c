#include "src/snapshot/picture.h"

#include "src/engine/frames.h"
#include "src/heap/dominators.h"
#include "src/snapshot/branches.h"
#include "src/snapshot/cuts.h"
#include "src/snapshot/garbage.h"
#include "src/snapshot/listing.h"
#include "src/snapshot/stores.h"
#include "src/snapshot/waste.h"
#include "src/snapshot/witnesses.h"
#include "src/source/body.h"

#define MEGABYTE ((size_t)1 << 20)

/* What the search for dominators may take however small the heap is. */
#define LEAST_ROOM (128 * MEGABYTE)

/* cowtrace keeps within half of the heap's size, and the allocator's hook has an eighth. */
static size_t room_for_dominators(size_t usage, uint32_t nodes)
{
    size_t taken = usage / 8 + nodes * sizeof(cow_value_node);
    return usage / 2 > taken + LEAST_ROOM ? usage / 2 - taken : LEAST_ROOM;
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

/* While the nodes' notes are still those of the search. `best` gets the sum of each finding. */
static void keep_findings(cow_picture *picture, const cow_snapshot_request *request,
                          const cow_savings *savings, const cow_saving **best)
{
    cow_graph *graph = savings->graph;
    picture->finding_count = cow_savings_best(
        savings, MAX(COW_LEAST_SAVING, request->usage / COW_LEAST_SAVING_PART), best);
    picture->findings = safe_pemalloc(picture->finding_count, sizeof(cow_finding), 1, true);
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        cow_finding *finding = &picture->findings[i];
        *finding = best[i]->finding;
        finding->made = cow_location_of(best[i]->origin);
        if (finding->kind == COW_FINDING_GARBAGE) {
            cow_cuts_find(finding, request, graph, best[i]->node);
        } else {
            finding->stored =
                cow_line_that_stored(request, graph, &graph->nodes[best[i]->node], false);
        }
    }
    cow_witnesses_choose(picture, graph, best);
}

/* Nobody can share or shrink what one built-in has made on its way to the next. */
static void drop_passing_findings(cow_picture *picture)
{
    for (cow_finding *each = picture->findings; each < picture->findings + picture->finding_count;
         each++) {
        const cow_retainer *keeper =
            each->retainer == COW_NO_RETAINER ? NULL : &picture->retainers[each->retainer];
        if (keeper && keeper->passing && each->kind != COW_FINDING_OVERSIZED &&
            (!each->made.via || (cow_via_is_builtin(each->made.via) &&
                                 (!keeper->function || keeper->function == each->made.function)))) {
            each->bytes = 0;
        }
    }
}

/* "These are equal to those" says nothing where both go by one name, as in a recursion. */
static void drop_namesake_twins(cow_picture *picture)
{
    for (cow_finding *each = picture->findings; each < picture->findings + picture->finding_count;
         each++) {
        if (each->twin != COW_NO_RETAINER && each->retainer != COW_NO_RETAINER &&
            cow_terms_are_equal(picture->retainers[each->twin].name,
                                picture->retainers[each->retainer].name)) {
            each->twin = COW_NO_RETAINER;
        }
    }
}

static cow_location running_line(const cow_snapshot_request *request)
{
    const zend_execute_data *frame = cow_frame_nearest_php(request->top);
    const cow_function *function = frame ? cow_code_function(request->code, frame->func) : NULL;
    return function ? (cow_location){.file = function->file,
                                     .function = function->name,
                                     .line = cow_frame_opline(frame)->lineno}
                    : (cow_location){0};
}

cow_picture *cow_picture_take(const cow_snapshot_request *request)
{
    cow_picture *picture = pecalloc(1, sizeof *picture, true);
    size_t max_arcs = MAX(LEAST_ROOM / 2, request->usage / 16) / sizeof(cow_arc);
    cow_graph *graph =
        cow_graph_new(request->top, request->usage, (uint32_t)MIN(max_arcs, INT32_MAX));
    cow_savings savings;
    const cow_saving *best[COW_MAX_FINDINGS] = {0};
    cow_savings_init(&savings, graph, &request->provenance);
    cow_bodies_begin(request->code->generation);
    picture->garbage = cow_garbage_find(&savings);
    if (request->searched) {
        cow_waste_find(&savings);
        keep_findings(picture, request, &savings, best);
    }
    cow_graph_forget_addresses(graph);

    bool exact = cow_dominators_find(graph, room_for_dominators(request->usage, graph->count));
    cow_rows rows = cow_rows_of(graph);
    for (uint32_t i = 0; i < picture->finding_count; i++) {
        if (best[i] && picture->findings[i].kind != COW_FINDING_GARBAGE) {
            place_finding(&picture->findings[i], best[i], graph);
        }
    }
    if (!request->detailed) {
        cow_branches_find(picture, request, graph);
    }
    cow_list_retainers(picture, request, graph, &rows);
    drop_passing_findings(picture);
    drop_namesake_twins(picture);

    picture->users = 1;
    picture->values = graph->count;
    picture->searched = request->searched;
    picture->taken = running_line(request);
    picture->coarse = !exact || graph->lacks_nodes;
    picture->usage = MAX(request->usage, picture->explained);
    pefree(rows.items, true);
    cow_savings_destroy(&savings);
    cow_graph_free(graph);
    return picture;
}
