#include "src/snapshot/stores.h"

#include "src/engine/containers.h"
#include "src/engine/uses.h"
#include "src/heap/contents.h"
#include "src/heap/roots.h"
#include "zend_closures.h"

/* A container's blocks come before most of its values. */
#define BLOCK_BUDGET 64

typedef struct {
    cow_edges edges;
    const void *own; /* the block of the value itself */
    const void *largest;
    size_t size;
} block_search;

static void pass_over(cow_edges *edges, const cow_link *link, const void *slot)
{
    (void)edges;
    (void)link;
    (void)slot;
}

static void weigh_block(cow_edges *edges, const void *start, size_t size)
{
    block_search *search = (block_search *)edges;
    if (start != search->own && size > search->size) {
        search->largest = start;
        search->size = size;
    }
}

const cow_origin *cow_growing_line(const cow_snapshot_request *request, cow_graph *graph,
                                   const zend_refcounted *value)
{
    block_search search = {
        .edges = {.visit = pass_over, .block = weigh_block, .budget = BLOCK_BUDGET},
        .own = GC_TYPE(value) == IS_STRING ? NULL : cow_graph_block(graph, value),
    };
    cow_edges_open(&search.edges);
    cow_edges_of(&search.edges, value);
    cow_edges_close(&search.edges);
    return search.size >= COW_SHADOW_GRAIN ? request->provenance.origin_of(search.largest) : NULL;
}

static cow_location line_in(const cow_snapshot_request *request, const zend_op_array *code,
                            uint32_t line)
{
    const cow_function *function = cow_code_function(request->code, (const zend_function *)code);
    return (cow_location){.file = function->file, .function = function->name, .line = line};
}

static const zend_op_array *code_of(const zend_refcounted *value)
{
    const cow_closure *closure = (const cow_closure *)value;
    return GC_TYPE(value) == IS_OBJECT && closure->object.ce == zend_ce_closure &&
                   closure->function.type == ZEND_USER_FUNCTION
               ? &closure->function.op_array
               : NULL;
}

cow_location cow_closure_line(const cow_snapshot_request *request, const zend_refcounted *value)
{
    const zend_op_array *code = code_of(value);
    if (code && (code->fn_flags & ZEND_ACC_FAKE_CLOSURE)) {
        return cow_location_of(request->provenance.origin_of(value));
    }
    return code ? line_in(request, code, code->line_start) : (cow_location){0};
}

cow_location cow_needless_binding(const cow_snapshot_request *request, const zend_refcounted *value)
{
    const zend_op_array *code = code_of(value);
    return code && cow_closure_this((const cow_closure *)value) && cow_closure_could_be_static(code)
               ? cow_closure_line(request, value)
               : (cow_location){0};
}

typedef struct {
    cow_edges edges;
    const cow_snapshot_request *request;
    const char *name;
    const zend_class_entry *ce;
    const cow_origin *hints[2]; /* the lines that allocated the value and its holder */
    cow_location best;
    int score;
} store_search;

static int nearness(const cow_location *line, const cow_origin *hint)
{
    if (!hint || !hint->function || hint->function->file != line->file) {
        return 0;
    }
    return hint->line == line->line ? 8 : hint->function->name == line->function ? 4 : 1;
}

static void search_code(cow_edges *edges, const zend_op_array *code)
{
    store_search *search = (store_search *)edges;
    bool is_own = code->scope && instanceof_function(search->ce, code->scope);
    for (const zend_op *store = NULL;
         (store = cow_next_property_store(code, store, search->name));) {
        /* An operand that is unused is $this. */
        if (store->op1_type == IS_UNUSED && !is_own) {
            continue;
        }
        cow_location line = line_in(search->request, code, store->lineno);
        int score =
            1 + is_own + nearness(&line, search->hints[0]) + nearness(&line, search->hints[1]);
        if (score > search->score) {
            search->best = line;
            search->score = score;
        }
    }
}

static cow_location assigning_line(const cow_snapshot_request *request, cow_graph *graph,
                                   const zend_object *object, const cow_link *link, bool everywhere)
{
    zend_property_info **table = object->ce->properties_info_table;
    const zend_property_info *property = table ? table[link->index] : NULL;
    if (!property) {
        return (cow_location){0};
    }
    store_search search = {
        .edges = {.visit = pass_over, .code = search_code, .budget = ZEND_LONG_MAX},
        .request = request,
        .name = zend_get_unmangled_property_name(property->name),
        .ce = object->ce,
        .hints = {request->provenance.origin_of(cow_graph_block(graph, link->value)),
                  request->provenance.origin_of(cow_graph_block(graph, (const void *)object))},
    };
    const zend_function *method;
    ZEND_HASH_FOREACH_PTR((HashTable *)&object->ce->function_table, method) {
        if (method->type == ZEND_USER_FUNCTION) {
            search_code(&search.edges, &method->op_array);
        }
    }
    ZEND_HASH_FOREACH_END();
    if (everywhere && !search.score) {
        cow_edges_open(&search.edges);
        cow_roots_of_declared_code(&search.edges);
        cow_roots_of_running_code(&search.edges, request->top);
        cow_edges_close(&search.edges);
    }
    return search.best;
}

cow_location cow_storing_line(const cow_snapshot_request *request, cow_graph *graph,
                              const zend_refcounted *holder, const cow_link *link, bool everywhere)
{
    if (link->kind == COW_LINK_PROPERTY) {
        return assigning_line(request, graph, (const zend_object *)holder, link, everywhere);
    }
    if (link->kind == COW_LINK_BOUND || link->kind == COW_LINK_CAPTURE) {
        return cow_closure_line(request, holder);
    }
    return cow_location_of(link->kind == COW_LINK_PROPERTIES
                               ? cow_growing_line(request, graph, link->value)
                               : cow_growing_line(request, graph, holder));
}

cow_location cow_line_that_stored(const cow_snapshot_request *request, cow_graph *graph,
                                  const cow_value_node *node, bool everywhere)
{
    while (node->kind == COW_LINK_REFERENT || node->kind == COW_LINK_PROPERTIES) {
        node = &graph->nodes[node->parent];
    }
    const zend_refcounted *holder = graph->nodes[node->parent].value;
    cow_link link = {.value = (zend_refcounted *)node->value, .kind = node->kind};
    if (holder && link.kind == COW_LINK_PROPERTY) {
        const zend_object *object = (const zend_object *)holder;
        zend_ulong count = (zend_ulong)object->ce->default_properties_count;
        while (link.index < count &&
               Z_COUNTED(object->properties_table[link.index]) != link.value) {
            link.index++;
        }
        holder = link.index < count ? holder : NULL;
    }
    return holder ? cow_storing_line(request, graph, holder, &link, everywhere) : (cow_location){0};
}
