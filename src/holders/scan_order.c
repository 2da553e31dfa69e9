#include "src/holders/scan_order.h"

#include "src/engine/containers.h"
#include "src/engine/sizes.h"
#include "src/engine/teardown.h"
#include "src/heap/roots.h"

#define NEAR_FRAMES 4
#define ENGINE_BUDGET 200

static void running_frames(cow_scan *scan, zend_execute_data *top)
{
    cow_stack_running(&scan->edges, top);
}

static void scan_running_code(cow_scan *scan, zend_execute_data *frame, zend_long frames)
{
    cow_edges *edges = &scan->edges;
    for (; (frame = cow_frame_nearest_php(frame)) && frames-- > 0 && cow_edges_spend(edges, 1);
         frame = frame->prev_execute_data) {
        if (cow_frame_is_closing(frame)) {
            continue;
        }
        cow_roots_of_function(edges, &frame->func->op_array);
        cow_stack_runner(edges, frame);
        const zend_object *object = Z_TYPE(frame->This) == IS_OBJECT
                                        ? cow_read_object(&edges->reader, Z_OBJ(frame->This))
                                        : NULL;
        const zend_class_entry *ce = object ? object->ce : frame->func->common.scope;
        if (ce && ce->type == ZEND_USER_CLASS && (ce->ce_flags & ZEND_ACC_LINKED) &&
            cow_scan_first_visit(scan, ce)) {
            cow_roots_of_class(edges, ce);
        }
    }
}

static void nearby_code(cow_scan *scan, zend_execute_data *top)
{
    scan_running_code(scan, top, NEAR_FRAMES);
}

static void next_level(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    cow_scan_level(scan);
}

static void scan_unseen_class(cow_edges *edges, const zend_class_entry *ce)
{
    if (!cow_scan_has_visited((cow_scan *)edges, ce)) {
        cow_roots_of_class(edges, ce);
    }
}

/* A class gets its table of static properties when the program first uses one. */
static void scan_class_with_statics(cow_edges *edges, const zend_class_entry *ce)
{
    if (cow_static_properties(ce) && cow_scan_first_visit((cow_scan *)edges, ce)) {
        cow_roots_of_class(edges, ce);
    }
}

static void static_properties(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    cow_roots_each_class(&scan->edges, scan_class_with_statics);
}

static void classes_and_constants(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    cow_roots_of_constants(&scan->edges);
    cow_roots_each_class(&scan->edges, scan_unseen_class);
}

static void engine_roots(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    cow_roots_of_engine(&scan->edges);
}

static void all_reachable(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    cow_scan_drain(scan);
}

static void all_code(cow_scan *scan, zend_execute_data *top)
{
    /* What an earlier stage left in the queue would use up this stage's budget too. */
    scan->entered = scan->count;
    scan_running_code(scan, top, ZEND_LONG_MAX);
    cow_roots_of_declared_code(&scan->edges);
    cow_scan_drain(scan);
}

/* What many objects have in common mostly began as a default or as a literal in a constructor. */
static void sibling_objects(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    if (cow_scan_siblings(scan) && scan->missing == 1) {
        scan_unseen_class(&scan->edges, scan->property->ce);
        cow_roots_of_declared_code(&scan->edges);
    }
}

static void own_parts(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    cow_scan_inside(scan);
}

/* Objects that only C code holds, or that the budget did not reach. Newest first. */
static void remaining_objects(cow_scan *scan, zend_execute_data *top)
{
    (void)top;
    /* Those that were queued and never entered get another chance. */
    if (scan->edges.cut_short) {
        pefree(scan->seen_objects, true);
        scan->seen_objects = NULL;
    }
    const cow_link unreached = cow_root(COW_LINK_OBJECT, NULL, NULL);
    for (uint32_t next = scan->edges.reader.handles; next > 1 && cow_edges_spend(&scan->edges, 1);
         next--) {
        zend_object *object = cow_read_object_at(&scan->edges.reader, next - 1);
        if (object && (void *)object != scan->edges.sought && !cow_is_loop_iterator(object)) {
            scan->count = scan->entered = 0;
            cow_scan_object(scan, object, &unreached);
            cow_scan_drain(scan);
        }
    }
}

typedef struct {
    void (*search)(cow_scan *scan, zend_execute_data *top);
    zend_long divisor; /* it may spend what is left of the budget, divided by this */
} stage;

// clang-format off
static const stage counted_value[] = {
    {running_frames, 1},
    {next_level, 2},
    {sibling_objects, 1},
    {nearby_code, 2},
    {next_level, 3},
    {sibling_objects, 1},
    {all_reachable, 4},
    {static_properties, 3},
    {classes_and_constants, 3},
    {engine_roots, 3},
    {all_reachable, 2},
    {sibling_objects, 1},
    {all_code, 2},
    {remaining_objects, 1},
    {NULL, 0},
};

/* No sweep of siblings, as each holder should have a path from a root. */
static const stage object_value[] = {
    {running_frames, 1},
    {nearby_code, 2},
    {static_properties, 2},
    {classes_and_constants, 2},
    {engine_roots, 2},
    {all_reachable, 2},
    {all_code, 2},
    {own_parts, 2},
    {remaining_objects, 1},
    {NULL, 0},
};
// clang-format on

/* Whoever holds an immutable value, a write copies it. Only its origin is of interest. */
static const stage immutable_value[] = {{nearby_code, 1}, {classes_and_constants, 1}, {NULL, 0}};

static const stage variables_only[] = {{running_frames, 1}, {NULL, 0}};

static const stage *choose_stages(cow_scan *scan, const zend_execute_data *top)
{
    if (cow_is_immutable(scan->edges.sought)) {
        return immutable_value;
    }
    scan->held_back = cow_frames_interrupt_a_builtin(top);
    if (scan->held_back) {
        return variables_only;
    }
    return GC_TYPE(scan->edges.sought) == IS_OBJECT ? object_value : counted_value;
}

/* PHP holds $_SERVER and its kin for the whole request. */
static bool is_request_input(const zend_refcounted *value)
{
    bool found = false;
    for (size_t i = 0; i < sizeof PG(http_globals) / sizeof(zval); i++) {
        found |= Z_TYPE(PG(http_globals)[i]) == IS_ARRAY && Z_COUNTED(PG(http_globals)[i]) == value;
    }
    return found;
}

zend_long cow_scan_search(cow_scan *scan, zend_execute_data *top, zend_long budget)
{
    zend_long spent = 0;
    bool input = is_request_input(scan->edges.sought);
    for (const stage *next = choose_stages(scan, top); next->search && scan->missing > 0; next++) {
        /* If no other holder is left, the stages before PHP's own roots would find nothing. */
        if (input && scan->missing == 1 && !scan->held_back) {
            scan->edges.budget = ENGINE_BUDGET;
            engine_roots(scan, top);
            input = false;
        }
        if (scan->missing == 0) {
            break;
        }
        zend_long allowed = (budget - spent) / next->divisor;
        scan->edges.budget = allowed;
        next->search(scan, top);
        spent += allowed - MAX(scan->edges.budget, 0);
    }
    return spent;
}
