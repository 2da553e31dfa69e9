#include "src/heap/graph.h"

#include "src/engine/allocator.h"
#include "src/engine/footprint.h"
#include "src/engine/frames.h"
#include "src/engine/oplines.h"
#include "src/engine/sizes.h"
#include "src/heap/roots.h"
#include "src/heap/string_digest.h"
#include "src/heap/contents.h"

#define MAX_NODES (UINT32_C(1) << 30)

/* The part of the heap that may stay unexplained without a search for lost arrays. */
#define UNEXPLAINED_PART 32

/* Few heaps have more values than one for so many bytes. */
#define LIKELY_VALUE_BYTES 48

/* No larger graph leaves its memory behind. */
#define MAX_SPARE_NODES (UINT32_C(1) << 21)

static COW_THREAD cow_graph *spare;

/* Not perealloc(), which ends the program when memory runs out. */
static zend_never_inline bool grow(void *items, uint32_t *capacity, size_t size, uint32_t most)
{
    uint32_t wanted = MIN(MAX(*capacity * 2, 1024), most);
    void *grown = wanted > *capacity ? realloc(*(void **)items, wanted * size) : NULL;
    if (grown) {
        *(void **)items = grown;
        *capacity = wanted;
    }
    return grown != NULL;
}

#define HAS_ROOM(items, count, capacity, most)                                                     \
    (EXPECTED((count) < (capacity)) || grow((void *)&(items), &(capacity), sizeof *(items), most))

bool cow_graph_add_arc(cow_graph *graph, cow_arc arc)
{
    if (!HAS_ROOM(graph->arcs, graph->arc_count, graph->arc_capacity, graph->max_arcs) ||
        !graph->arcs) {
        graph->lacks_arcs = true;
        return false;
    }
    graph->arcs[graph->arc_count++] = arc;
    return true;
}

/* A string may have more room than its length needs: sprintf() keeps its whole buffer. */
static zend_always_inline size_t string_bytes(const cow_graph *graph, const zend_string *string)
{
    size_t bytes = graph->heap ? cow_allocator_size_at(graph->heap, string) : 0;
    return bytes > ZSTR_LEN(string) ? bytes : cow_string_bytes(ZSTR_LEN(string));
}

static zend_always_inline uint32_t size_with_fact(size_t bytes, size_t fact)
{
    size_t words = bytes / 8;
    if (UNEXPECTED(words >> COW_NODE_WORD_BITS)) {
        return (uint32_t)MIN(words, COW_NODE_LARGE - 1) | COW_NODE_LARGE;
    }
    return (uint32_t)(words | (fact < COW_NODE_FACTS ? fact << COW_NODE_WORD_BITS : 0));
}

size_t cow_node_read_length(const cow_value_node *node)
{
    const zend_array *array = (const zend_array *)node->value;
    if (node->type == IS_STRING) {
        return ZSTR_LEN((const zend_string *)node->value);
    }
    bool declared = node->kind == COW_LINK_PROPERTIES && array->nNumUsed > 0 &&
                    Z_TYPE_P(cow_element_at(array, array->nNumUsed - 1)) == IS_INDIRECT;
    return declared ? 0 : array->nNumOfElements;
}

static zend_always_inline size_t fact_of(cow_graph *graph, const cow_value_node *node)
{
    if (node->type != IS_OBJECT) {
        return node->type == IS_ARRAY ? cow_node_read_length(node) + 1 : 0;
    }
    const zend_class_entry *ce = ((const zend_object *)node->value)->ce;
    size_t number = ((uintptr_t)ce * COW_KEY_FACTOR >> 32) % COW_NODE_CLASSES;
    if (!graph->classes[number]) {
        graph->classes[number] = ce;
    }
    return graph->classes[number] == ce ? number : 0;
}

static zend_always_inline void flip_object(cow_graph *graph, const zend_refcounted *value)
{
    uint32_t handle = GC_TYPE(value) == IS_OBJECT ? ((const zend_object *)value)->handle : 0;
    if (handle > 0 && handle < graph->edges.reader.handles) {
        graph->objects[handle / 64] ^= UINT64_C(1) << handle % 64;
    }
}

static void on_block(cow_edges *edges, const void *start, size_t size)
{
    cow_graph *graph = (cow_graph *)edges;
    /* A debug build's allocator adds to each block. */
    size_t known = ZEND_DEBUG && graph->heap ? cow_allocator_size_at(graph->heap, start) : 0;
    graph->bytes += MAX(cow_allocated(size), known);
}

static void on_code(cow_edges *edges, const zend_op_array *code)
{
    ((cow_graph *)edges)->code_bytes += cow_footprint_of_function(code);
}

static void on_class(cow_edges *edges, const zend_class_entry *ce)
{
    ((cow_graph *)edges)->code_bytes += cow_footprint_of_class(ce);
}

static bool is_off_path(cow_graph *graph, const cow_value_node *node, const cow_value_node *holder,
                        const cow_link *link, const void *slot)
{
    cow_routes *routes = &graph->routes;
    uint32_t own = cow_routes_shown(routes, node->route);
    uint32_t other = cow_routes_shown(routes, holder->route);
    if (other == routes->items[own].link.parent) {
        other = cow_routes_follow(routes, holder->route, link, holder->value, slot);
    }
    /* A path comes after its parent. */
    while (other > own) {
        other = routes->items[other].link.parent;
    }
    return other != own;
}

static zend_never_inline void hold_again(cow_graph *graph, uint32_t from, uint32_t to,
                                         const cow_link *link, const void *slot)
{
    cow_value_node *node = &graph->nodes[to];
    if (to >= graph->live) {
        node->note += cow_link_is_counted(link);
    } else if (from >= graph->live) {
        return;
    } else {
        if (!node->shared && !link->borrowed) {
            node->shared = is_off_path(graph, node, &graph->nodes[from], link, slot);
        }
        /* Nothing can come between a root and its value, so no arc is needed to find its keeper. */
        if (node->parent == 0) {
            return;
        }
    }
    const cow_arc *last = graph->arc_count > 0 ? &graph->arcs[graph->arc_count - 1] : NULL;
    if (node->parent != from && !(last && last->from == from && last->to == to)) {
        node->joined = true;
        cow_graph_add_arc(graph, (cow_arc){from, to});
    }
}

static zend_always_inline void hold(cow_graph *graph, uint32_t from, const cow_link *link,
                                    const void *slot)
{
    const zend_refcounted *value = link->value;
    uint32_t *seen = cow_shadow_entry(&graph->seen, value, COW_SHADOW_GRAIN);
    if (seen && *seen > graph->base) {
        hold_again(graph, from, *seen - graph->base, link, slot);
        return;
    }
    if (UNEXPECTED(!seen) || !HAS_ROOM(graph->nodes, graph->count, graph->capacity, MAX_NODES)) {
        graph->lacks_nodes = true;
        return;
    }
    const cow_value_node *holder = &graph->nodes[from];
    bool is_string = GC_TYPE(value) == IS_STRING;
    const zend_string *string = (const zend_string *)value;
    flip_object(graph, value);
    *seen = graph->base + graph->count;
    graph->nodes[graph->count++] = (cow_value_node){
        .value = value,
        .parent = from,
        .size = is_string ? size_with_fact(string_bytes(graph, string), ZSTR_LEN(string) + 1) : 0,
        .route = cow_routes_follow(&graph->routes, holder->route, link, holder->value, slot),
        .kind = link->kind,
        .type = GC_TYPE(value),
        .note = is_string && graph->live == UINT32_MAX ? cow_string_digest(string)
                                                       : from != 0 && cow_link_is_counted(link)};
}

static zend_never_inline void hold_now(cow_graph *graph, uint32_t from, const cow_link *link,
                                       const void *slot)
{
    hold(graph, from, link, slot);
}

static zend_never_inline void take_waiting(cow_graph *graph)
{
    const cow_waiting_hold *next = &graph->waiting[graph->taken++ % COW_WAITING_HOLDS];
    uint32_t known = cow_graph_find(graph, next->link.value);
    if (known &&
        (!next->unread || graph->nodes[known].type == Z_TYPE_P((const zval *)next->slot))) {
        hold_again(graph, next->link.parent, known, &next->link, next->slot);
    } else if (!next->unread || cow_read_counted(&graph->edges.reader, next->link.value,
                                                 Z_TYPE_P((const zval *)next->slot))) {
        hold(graph, next->link.parent, &next->link, next->slot);
    }
}

/* Its node if it has one, and else the value. */
static zend_always_inline void prefetch_held(const cow_graph *graph, const void *value)
{
    uint32_t seen = cow_shadow_is_recent(&graph->seen, value)
                        ? *cow_shadow_recent(&graph->seen, value, COW_SHADOW_GRAIN)
                        : 0;
    const void *first = seen > graph->base ? &graph->nodes[seen - graph->base] : value;
    /* The value is not checked yet, and arithmetic on a wild pointer is undefined. */
    uintptr_t last = (uintptr_t)first + (first == value ? 40 : sizeof(cow_value_node) - 1);
    __builtin_prefetch(first);
    __builtin_prefetch((const void *)last);
}

/* Most of a walk's time would go on cache misses, one after the other. This way they overlap. */
static zend_always_inline void queue(cow_graph *graph, const cow_link *link, const void *slot,
                                     bool unread)
{
    cow_waiting_hold *last = &graph->waiting[graph->queued++ % COW_WAITING_HOLDS];
    __builtin_prefetch(cow_shadow_recent(&graph->seen, link->value, COW_SHADOW_GRAIN));
    last->link = *link;
    last->link.parent = graph->edges.parent;
    last->slot = slot;
    last->unread = unread;
    if (graph->queued - graph->taken > COW_WAITING_HOLDS / 4) {
        prefetch_held(
            graph, graph->waiting[(graph->queued - 1 - COW_WAITING_HOLDS / 4) % COW_WAITING_HOLDS]
                       .link.value);
    }
    if (graph->queued - graph->taken == COW_WAITING_HOLDS) {
        take_waiting(graph);
    }
}

static void on_edge(cow_edges *edges, const cow_link *link, const void *slot)
{
    queue((cow_graph *)edges, link, slot, false);
}

static void on_unread_edge(cow_edges *edges, const cow_link *link, const zval *slot)
{
    queue((cow_graph *)edges, link, slot, true);
}

static void hold_as_root(cow_graph *graph, const cow_link *link, const void *slot)
{
    hold_now(graph, 0, link, slot);
    graph->edges.parent = COW_NO_PARENT;
}

/* These hold a value in passing, or under no name of the program's. They count only for a value
 * that nothing else reaches, so a loop over `$this->rows` leaves the rows to `$this`. */
static bool is_late(const cow_link *link)
{
    return link->kind == COW_LINK_ARGUMENT || link->kind == COW_LINK_LOOP ||
           link->kind == COW_LINK_TEMPORARY || link->kind == COW_LINK_ASSIGNED ||
           link->kind == COW_LINK_RUNNING || link->kind == COW_LINK_ENGINE;
}

static void on_root(cow_edges *edges, const cow_link *link, const void *slot)
{
    cow_graph *graph = (cow_graph *)edges;
    if (is_late(link) &&
        HAS_ROOM(graph->late, graph->late_count, graph->late_capacity, MAX_NODES)) {
        graph->late[graph->late_count++] = (cow_late_root){*link, slot};
    } else {
        hold_as_root(graph, link, slot);
    }
}

static zend_always_inline bool has_node(cow_graph *graph, uint32_t index)
{
    while (index == graph->count && graph->taken != graph->queued) {
        take_waiting(graph);
    }
    return index < graph->count;
}

static void drain(cow_graph *graph)
{
    cow_edges *edges = &graph->edges;
    for (uint32_t index = graph->entered; has_node(graph, index); index++) {
        const cow_value_node *node = &graph->nodes[index];
        if (index + COW_LOOK_AHEAD < graph->count) {
            if (node[COW_LOOK_AHEAD].type != IS_STRING) {
                cow_node_prefetch(node + COW_LOOK_AHEAD);
            }
            cow_node_prefetch_table(node + COW_LOOK_AHEAD / 2);
        }
        if (node->type == IS_STRING) {
            continue;
        }
        edges->parent = index;
        graph->bytes = 0;
        if (node->kind == COW_LINK_PROPERTIES) {
            cow_edges_of_properties(edges, (const zend_array *)node->value);
        } else {
            cow_edges_of(edges, node->value);
        }
        graph->nodes[index].size =
            size_with_fact(graph->bytes, fact_of(graph, &graph->nodes[index]));
    }
    graph->entered = graph->count;
}

static void walk_from(cow_graph *graph, const cow_link *link, const void *slot)
{
    if (!cow_graph_find(graph, link->value)) {
        hold_as_root(graph, link, slot);
        drain(graph);
    }
}

/* A built-in may fill its result first and count the elements afterwards. What lies beyond the last
 * of them is anything, so only values that have one holder and no node yet are taken. */
static void walk_unfinished_list(cow_graph *graph, const cow_late_root *root)
{
    const zend_execute_data *frame = root->link.owner;
    const zend_array *list = (const zend_array *)root->link.value;
    uint32_t index = cow_graph_find(graph, list);
    if (!graph->heap || root->link.kind != COW_LINK_TEMPORARY || !index ||
        graph->nodes[index].type != IS_ARRAY || !(HT_FLAGS(list) & HASH_FLAG_PACKED) ||
        !cow_opline_ends_call(cow_frame_opline(frame)) ||
        root->slot != ZEND_CALL_VAR(frame, cow_frame_opline(frame)->result.var)) {
        return;
    }
    graph->edges.parent = index;
    for (uint32_t position = list->nNumUsed; position < list->nTableSize; position++) {
        const zval *slot = cow_element_at(list, position);
        cow_link link = cow_edges_link(&graph->edges, COW_LINK_ELEMENT, position);
        link.value = cow_edges_value(&graph->edges, slot, &link);
        if (link.value && GC_REFCOUNT(link.value) == 1 && !cow_graph_find(graph, link.value)) {
            hold_now(graph, index, &link, slot);
        } else if (Z_ISUNDEF_P(slot) || Z_TYPE_P(slot) > IS_REFERENCE) {
            break;
        }
    }
    drain(graph);
}

static void walk_from_roots(cow_graph *graph, const zend_execute_data *top)
{
    graph->edges.visit = on_root;
    cow_roots_all(&graph->edges, top);
    graph->code_bytes += cow_footprint_of_compiler();
    graph->stack_bytes = cow_footprint_of_stack();
    graph->engine_bytes = graph->bytes + cow_footprint_of_tables();
    graph->edges.visit = on_edge;
    graph->edges.visit_unread = on_unread_edge;
    drain(graph);
    for (uint32_t i = 0; i < graph->late_count; i++) {
        walk_from(graph, &graph->late[i].link, graph->late[i].slot);
    }
    for (uint32_t i = 0; i < graph->late_count; i++) {
        walk_unfinished_list(graph, &graph->late[i]);
    }
}

static void walk_from_value(cow_graph *graph, const zend_refcounted *value)
{
    cow_link link = cow_root(COW_LINK_OBJECT, NULL, NULL);
    link.value = (zend_refcounted *)value;
    walk_from(graph, &link, NULL);
}

static bool leaves_much_unexplained(const cow_graph *graph)
{
    size_t bytes = graph->code_bytes + graph->stack_bytes + graph->engine_bytes;
    for (const cow_value_node *node = graph->nodes; node < graph->nodes + graph->count; node++) {
        bytes += cow_node_bytes(node);
    }
    return bytes < graph->usage - graph->usage / UNEXPLAINED_PART;
}

/* An array that may be garbage is in the collector's buffer. That is private, but the array's
 * header tells. */
static void walk_from_suspect(void *context, const void *slot)
{
    cow_graph *graph = context;
    const zend_refcounted *array = slot;
    if (GC_INFO(array) != 0 && cow_read_counted(&graph->edges.reader, array, IS_ARRAY)) {
        walk_from_value(graph, array);
    }
}

/* Takes every object that has no node yet for garbage. Such nodes count their holders in `note`. */
static void walk_the_rest(cow_graph *graph)
{
    graph->live = graph->count;
    graph->live_arcs = graph->arc_count;
    for (uint32_t handle = 1; handle < graph->edges.reader.handles; handle++) {
        bool seen = (graph->objects[handle / 64] >> handle % 64) & 1;
        const zend_object *object = seen ? NULL : cow_read_object_at(&graph->edges.reader, handle);
        if (object) {
            walk_from_value(graph, (const zend_refcounted *)object);
        }
    }
    if (graph->heap && leaves_much_unexplained(graph)) {
        cow_allocator_each_slot(graph->heap, sizeof(zend_array), walk_from_suspect, graph);
    }
}

static bool is_held_unseen(const cow_value_node *node)
{
    return GC_REFCOUNT(node->value) > node->note || node->note == 0;
}

/* A value with more holders than were found is held by C code. Such values become roots, and what
 * they do not reach is walked as garbage once more. */
static void rescue_held_values(cow_graph *graph)
{
    uint32_t first = graph->live;
    uint32_t held = 0;
    for (uint32_t index = first; index < graph->count; index++) {
        held += is_held_unseen(&graph->nodes[index]);
    }
    const zend_refcounted **values = held > 0 ? (void *)calloc(held, sizeof(void *)) : NULL;
    if (!values) {
        graph->lacks_nodes |= held > 0;
        return;
    }
    held = 0;
    for (uint32_t index = first; index < graph->count; index++) {
        const cow_value_node *node = &graph->nodes[index];
        *cow_shadow_entry(&graph->seen, node->value, COW_SHADOW_GRAIN) = 0;
        flip_object(graph, node->value);
        if (is_held_unseen(node)) {
            values[held++] = node->value;
        }
    }
    graph->count = graph->entered = first;
    graph->arc_count = graph->live_arcs;
    graph->live = UINT32_MAX;
    for (uint32_t i = 0; i < held; i++) {
        walk_from_value(graph, values[i]);
    }
    free((void *)values);
    walk_the_rest(graph);
}

static cow_graph *empty_graph(size_t usage)
{
    cow_graph *graph = spare ? spare : pecalloc(1, sizeof *graph, true);
    if (spare) {
        spare = NULL;
        memset(graph, 0, offsetof(cow_graph, seen));
    } else {
        cow_shadow_init(&graph->seen, COW_SHADOW_GRAIN);
        graph->nodes = pecalloc(1, sizeof *graph->nodes, true);
        graph->capacity = 1;
    }
    /* Room that is never used costs nothing. */
    size_t likely = MIN(usage / LIKELY_VALUE_BYTES, MAX_NODES);
    void *nodes = likely > MAX_SPARE_NODES ? calloc(likely, sizeof *graph->nodes) : NULL;
    if (nodes) {
        free(graph->nodes);
        graph->nodes = nodes;
        graph->capacity = (uint32_t)likely;
    }
    graph->nodes[0] = (cow_value_node){0};
    return graph;
}

cow_graph *cow_graph_new(const zend_execute_data *top, size_t usage, uint32_t max_arcs)
{
    cow_graph *graph = empty_graph(usage);
    graph->edges.block = on_block;
    graph->edges.code = on_code;
    graph->edges.heap_only = true;
    graph->edges.class_entry = on_class;
    graph->edges.budget = ZEND_LONG_MAX;
    graph->usage = usage;
    graph->max_arcs = max_arcs;
    graph->live = UINT32_MAX;
    graph->heap = cow_allocator_in_use() == COW_ALLOCATOR_PHP ? zend_mm_get_heap() : NULL;
    graph->count = graph->entered = 1;
    cow_routes_init(&graph->routes);
    cow_edges_open(&graph->edges);
    graph->objects = pecalloc(graph->edges.reader.handles / 64 + 1, sizeof *graph->objects, true);

    walk_from_roots(graph, top);
    walk_the_rest(graph);
    rescue_held_values(graph);
    if (graph->lacks_nodes) {
        graph->count = graph->live;
    }
    return graph;
}

const void *cow_graph_block(cow_graph *graph, const zend_refcounted *value)
{
    return GC_TYPE(value) == IS_OBJECT
               ? (const char *)value -
                     cow_read_private_part(&graph->edges.reader, (const void *)value)
               : (const void *)value;
}

const void *cow_graph_main_block(cow_graph *graph, const zend_refcounted *value)
{
    const zend_array *array = (const zend_array *)value;
    return GC_TYPE(value) == IS_ARRAY && !(HT_FLAGS(array) & HASH_FLAG_UNINITIALIZED)
               ? cow_table_block(array)
               : cow_graph_block(graph, value);
}

void cow_graph_forget_addresses(cow_graph *graph)
{
    if (graph->capacity > MAX_SPARE_NODES) {
        cow_shadow_destroy(&graph->seen);
        cow_shadow_init(&graph->seen, COW_SHADOW_GRAIN);
    }
}

static void free_for_good(cow_graph *graph)
{
    cow_shadow_destroy(&graph->seen);
    free(graph->nodes);
    free(graph->arcs);
    pefree(graph, true);
}

void cow_graph_free_spare(void)
{
    if (spare) {
        free_for_good(spare);
        spare = NULL;
    }
}

void cow_graph_free(cow_graph *graph)
{
    cow_edges_close(&graph->edges);
    cow_routes_destroy(&graph->routes);
    free(graph->late);
    pefree(graph->objects, true);
    if (graph->capacity > MAX_SPARE_NODES || graph->lacks_nodes || graph->base > MAX_NODES ||
        spare) {
        free_for_good(graph);
        return;
    }
    graph->base += graph->count;
    spare = graph;
}
