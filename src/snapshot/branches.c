#include "src/snapshot/branches.h"

#include "src/engine/containers.h"
#include "src/snapshot/anchors.h"
#include "src/snapshot/causes.h"
#include "src/snapshot/later_uses.h"
#include "src/snapshot/stores.h"

#define MAX_BRANCHES 400
#define LEAST_BYTES ((size_t)16 << 10)

/* About so many values tell which lines made the branches. */
#define SAMPLES 2048
#define LEAST_SAMPLE_BYTES 1024

/* A path with no more values than this is one part of its parent, and no row of entries. */
#define FEW 4

/* A property with this part of the heap is worth a search of all code for the line that sets it. */
#define LARGE_PART 4

/* spl_object_hash() begins with the handle, in hexadecimal. */
#define HANDLE_DIGITS 16

/* What is known of one path. */
typedef struct {
    size_t bytes; /* with those of the paths that go on from it */
    uint64_t count;
    uint64_t elements;
    uint32_t largest; /* a node */
    uint32_t latest;  /* of the commonest class, if they are objects */
    uint32_t lead;    /* of that class, in a vote */
    const zend_class_entry *ce;
    uint32_t most;   /* the size of the largest */
    uint32_t branch; /* from 1 */
} tally;

typedef struct {
    cow_picture *picture;
    const cow_snapshot_request *request;
    cow_graph *graph;
    tally *tallies;  /* by path */
    uint32_t *paths; /* by branch */
} sharing;

static zend_always_inline void count_node(const cow_graph *graph, tally *sum,
                                          const cow_value_node *node, uint32_t index)
{
    uint8_t type = node->type;
    sum->count += !cow_link_is_inward(node->kind);
    if (node->kind == COW_LINK_KEY || type == IS_REFERENCE) {
        return;
    }
    uint32_t size = (uint32_t)(cow_node_bytes(node) / 8);
    if (type == IS_ARRAY) {
        sum->elements += cow_node_length(node);
        /* Declared properties do not grow. */
        size = node->kind == COW_LINK_PROPERTIES && cow_node_length(node) == 0 ? 0 : size;
    }
    if (size >= sum->most) {
        sum->most = size;
        sum->largest = index;
    }
    if (node->kind == COW_LINK_PROPERTIES) {
        return;
    }
    /* Boyer and Moore's vote. */
    const zend_class_entry *ce = cow_node_class(graph, node);
    if (ce == sum->ce || sum->lead == 0) {
        sum->ce = ce;
        sum->latest = index;
        sum->lead++;
    } else {
        sum->lead--;
    }
}

static void add_up(const sharing *self)
{
    const cow_graph *graph = self->graph;
    const cow_routes *routes = &graph->routes;
    for (uint32_t index = 1; index < graph->live; index++) {
        const cow_value_node *node = &graph->nodes[index];
        self->tallies[node->route].bytes += cow_node_bytes(node);
        count_node(graph, &self->tallies[node->route], node, index);
    }
    for (uint32_t route = routes->count - 1; route > 0; route--) {
        self->tallies[routes->items[route].link.parent].bytes += self->tallies[route].bytes;
    }
}

static bool is_listed(const sharing *self, uint32_t route, size_t least)
{
    const cow_routes *routes = &self->graph->routes;
    return self->tallies[route].bytes >= least && self->tallies[route].largest &&
           !routes->items[route].folded && cow_routes_is_named(routes, route);
}

static size_t least_listed(const sharing *self)
{
    for (size_t least = LEAST_BYTES;; least *= 2) {
        uint32_t count = 0;
        for (uint32_t route = 1; route < self->graph->routes.count; route++) {
            count += is_listed(self, route, least);
        }
        if (count <= MAX_BRANCHES) {
            return least;
        }
    }
}

/* The label of a property is its name, which is the same in classes that have nothing in common. */
static cow_key key_of_step(cow_key key, const cow_route *step)
{
    const zend_object *object = (const zend_object *)step->holder;
    zend_property_info **table =
        step->link.kind == COW_LINK_PROPERTY ? object->ce->properties_info_table : NULL;
    const zend_property_info *property = table ? table[step->link.index] : NULL;
    return cow_key_add(cow_key_add(cow_key_add(key, step->link.kind), step->label),
                       property ? (uintptr_t)property->ce : 0);
}

static const char *class_of(const sharing *self, const zend_refcounted *value)
{
    return value && GC_TYPE(value) == IS_OBJECT
               ? cow_code_name(self->request->code, ZSTR_VAL(((zend_object *)value)->ce->name))
               : NULL;
}

static cow_store store_of(const zend_refcounted *value)
{
    switch (GC_TYPE(value)) {
        case IS_STRING:
            return COW_STORE_STRING;
        case IS_ARRAY:
            return (HT_FLAGS((const zend_array *)value) & HASH_FLAG_PACKED) ? COW_STORE_LIST
                                                                            : COW_STORE_MAP;
        case IS_OBJECT:
            return cow_container_of(((const zend_object *)value)->ce) == COW_CONTAINER_STORAGE
                       ? COW_STORE_BY_OBJECT
                       : COW_STORE_LIST;
        default:
            return COW_STORE_LIST;
    }
}

static void add_branch(const sharing *self, uint32_t route)
{
    const cow_routes *routes = &self->graph->routes;
    const cow_route *step = &routes->items[route];
    cow_picture *picture = self->picture;
    tally *sum = &self->tallies[route];
    const cow_value_node *largest = &self->graph->nodes[sum->largest];
    uint32_t parent = self->tallies[step->link.parent].branch - 1;
    const cow_branch *above = parent == COW_NO_BRANCH ? NULL : &picture->branches[parent];
    bool anchored = !above || cow_route_anchor(routes, route) == route;
    self->paths[picture->branch_count] = route;
    picture->branches[picture->branch_count++] = (cow_branch){
        .key = key_of_step(anchored ? 0 : above->key, step),
        .full_key = key_of_step(above ? above->full_key : 0, step),
        .parent = parent,
        .retainer = largest->note,
        .count = sum->count,
        .elements = sum->elements,
        .bytes = sum->bytes,
        .address = largest->value,
        .type = GC_TYPE(largest->value),
        .most_elements = GC_TYPE(largest->value) == IS_ARRAY
                             ? ((const zend_array *)largest->value)->nNumOfElements
                             : 0,
        .store = store_of(largest->value),
        .class_name = class_of(self, self->graph->nodes[sum->latest].value),
    };
    sum->branch = picture->branch_count;
}

/* Tells each branch of the paths that go on from it, listed or not. */
static void describe_entries(const sharing *self)
{
    const cow_graph *graph = self->graph;
    for (uint32_t route = graph->routes.count - 1; route > 0; route--) {
        const cow_route *step = &graph->routes.items[route];
        const tally *sum = &self->tallies[route];
        uint32_t parent = self->tallies[step->link.parent].branch;
        if (!parent || step->folded || !sum->latest) {
            continue;
        }
        cow_branch *above = &self->picture->branches[parent - 1];
        const cow_branch *own = sum->branch ? &self->picture->branches[sum->branch - 1] : NULL;
        const cow_value_node *latest = &graph->nodes[sum->latest];
        bool is_content = step->link.kind == COW_LINK_CONTENT && sum->count > FEW * above->count;
        if (cow_link_is_element(step->link.kind) || is_content) {
            above->entry_type = GC_TYPE(latest->value);
            above->entry_class = class_of(self, latest->value);
        }
        if (is_content) {
            const zend_array *table = cow_graph_block(self->graph, above->address);
            bool keyed = above->store == COW_STORE_BY_OBJECT && above->count == 1;
            above->elements = keyed ? table->nNumOfElements : sum->count;
        }
        size_t part = sum->count <= FEW ? sum->bytes : own ? own->largest_part : 0;
        above->largest_part = MAX(above->largest_part, part);
        if (own && own->bytes > above->bytes / 2) {
            above->closure =
                step->link.kind == COW_LINK_BOUND
                    ? cow_needless_binding(self->request, graph->nodes[latest->parent].value)
                    : own->closure;
        }
    }
}

/* The origin with most bytes in each branch wins. Of a line, the stack that was met last. */
static void vote(const sharing *self, HashTable *weights, size_t *leads, uint32_t route,
                 const cow_origin *origin, size_t bytes)
{
    while (route != COW_ROUTE_ROOT && !self->tallies[route].branch) {
        route = self->graph->routes.items[route].link.parent;
    }
    for (uint32_t index = self->tallies[route].branch - 1; index != COW_NO_BRANCH;) {
        cow_branch *branch = &self->picture->branches[index];
        zval *weight = zend_hash_index_lookup(
            weights, (zend_ulong)origin->source_line * (MAX_BRANCHES + 1) + index);
        ZVAL_LONG(weight, (Z_TYPE_P(weight) == IS_LONG ? Z_LVAL_P(weight) : 0) + (zend_long)bytes);
        if ((size_t)Z_LVAL_P(weight) > leads[index]) {
            leads[index] = (size_t)Z_LVAL_P(weight);
            bool same = branch->bulk && branch->bulk->source_line == origin->source_line;
            branch->bulk = same && !origin->stack ? branch->bulk : origin;
        }
        index = branch->parent;
    }
}

static void find_bulk(const sharing *self)
{
    cow_graph *graph = self->graph;
    size_t interval = MAX(self->tallies[COW_ROUTE_ROOT].bytes / SAMPLES, LEAST_SAMPLE_BYTES) | 1;
    size_t *leads = pecalloc(MAX_BRANCHES, sizeof *leads, true);
    HashTable weights;
    zend_hash_init(&weights, SAMPLES, NULL, NULL, true);
    zend_hash_real_init_mixed(&weights);
    size_t since = 0;
    for (const cow_value_node *node = graph->nodes + 1; node < graph->nodes + graph->live; node++) {
        if ((since += cow_node_bytes(node)) < interval) {
            continue;
        }
        const cow_origin *origin =
            self->request->provenance.origin_of(cow_graph_main_block(graph, node->value));
        if (origin) {
            vote(self, &weights, leads, node->route, origin, since - since % interval);
        }
        since %= interval;
    }
    zend_hash_destroy(&weights);
    pefree(leads, true);
}

/* The object whose id or hash is the key of an array's entry, or NULL. */
static const zend_object *object_of_key(cow_graph *graph, const zend_array *array,
                                        uint32_t position)
{
    zend_ulong handle = position;
    if (!(HT_FLAGS(array) & HASH_FLAG_PACKED)) {
        const Bucket *entry = &array->arData[position];
        const zend_string *key =
            entry->key ? cow_read_name(&graph->edges.reader, entry->key) : NULL;
        char digits[HANDLE_DIGITS + 1] = {0};
        if (key && ZSTR_LEN(key) >= HANDLE_DIGITS) {
            memcpy(digits, ZSTR_VAL(key), HANDLE_DIGITS);
        }
        handle = entry->key ? strtoull(digits, NULL, 16) : entry->h;
    }
    return handle <= UINT32_MAX ? cow_read_object_at(&graph->edges.reader, (uint32_t)handle) : NULL;
}

/* A WeakMap frees nothing where the entry is the key's object itself, as in
 * `$seen[spl_object_id($object)] = $object`, or where another path keeps that, as an identity map
 * does. */
static bool weak_map_would_free(cow_graph *graph, const zend_array *array, uint32_t route)
{
    uint32_t position = array->nNumUsed / 2;
    while (position < array->nNumUsed && Z_ISUNDEF_P(cow_element_at(array, position))) {
        position++;
    }
    const zend_object *object =
        position < array->nNumUsed ? object_of_key(graph, array, position) : NULL;
    if (!object) {
        return false;
    }
    const cow_value_node *node = graph->nodes + 1;
    while (node < graph->nodes + graph->live && node->value != (const void *)object) {
        node++;
    }
    uint32_t path = node < graph->nodes + graph->live ? node->route : route;
    if (!cow_routes_is_named(&graph->routes, path) ||
        graph->routes.items[path].link.kind == COW_LINK_OBJECT) {
        return true;
    }
    if (path == graph->routes.items[route].element) {
        return false;
    }
    while (path != route && path != COW_ROUTE_ROOT) {
        path = graph->routes.items[path].link.parent;
    }
    return path == route;
}

/* A root with many values is a list of PHP's own, such as that of the shutdown functions. */
static void name_as_list(cow_branch *branch)
{
    cow_part part;
    size_t offset = 0;
    cow_term list = {0};
    if (cow_term_next(branch->name, &offset, &part) &&
        cow_term_add(&list, part.kind, part.text, 1)) {
        pefree(branch->path, true);
        branch->path = cow_term_keep(&list);
    }
}

static void describe_keeping(const sharing *self, cow_branch *branch, const cow_keeper *keeper)
{
    const zend_array *array = branch->address;
    if (branch->type != IS_ARRAY || !keeper->member.text || branch->bytes < COW_LEAST_LEAK ||
        array->nNumOfElements < MAX(COW_LEAST_LEAK_ENTRIES, branch->elements / LARGE_PART / FEW)) {
        return;
    }
    branch->room = cow_keeper_room(keeper, &self->graph->edges.reader, array->nNumOfElements);
    if (keeper->ce && branch->room == 0) {
        const zend_op_array *emptier = cow_keeper_emptier(keeper);
        branch->filling.emptier =
            emptier ? cow_code_function(self->request->code, (const zend_function *)emptier)->name
                    : NULL;
        cow_find_filling_call(branch, self->request, self->graph, keeper);
        cow_find_enabling_call(branch, self->request, keeper);
    }
}

static void describe(const sharing *self, cow_branch *branch, uint32_t route,
                     const zend_execute_data *looping)
{
    const cow_snapshot_request *request = self->request;
    cow_graph *graph = self->graph;
    const cow_routes *routes = &graph->routes;
    const tally *sum = &self->tallies[route];
    uint32_t anchor = cow_route_anchor(routes, route);
    cow_keeper keeper = cow_keeper_of(graph, sum->largest, anchor);
    cow_retainer whole;
    cow_name_route(&whole, request->code, request->top, routes, route);
    branch->name = whole.name;
    branch->path =
        cow_name_route_briefly(request->code, request->top, routes, route, keeper.object);
    branch->grown = cow_growing_line(request, graph, branch->address);
    branch->used_later =
        cow_is_used_later(request, graph, &routes->items[anchor], &keeper, branch->grown, looping);
    branch->is_variable = cow_route_variable(routes, &routes->items[anchor]) != NULL;
    /* With no loop running, a variable is complete, and is there to be used. */
    branch->is_complete = branch->is_variable && request->top && !looping;
    uint8_t kind = routes->items[route].link.kind;
    branch->is_registry =
        branch->count > FEW && (kind == COW_LINK_ENGINE || kind == COW_LINK_OBJECT);
    if (branch->is_registry) {
        branch->assigned = cow_closure_line(request, graph->nodes[sum->latest].value);
        name_as_list(branch);
    } else if (branch->count > FEW && !cow_link_is_element(kind)) {
        branch->assigned = cow_line_that_stored(request, graph, &graph->nodes[sum->latest],
                                                branch->bytes > request->usage / LARGE_PART);
    }
    if (branch->type == IS_ARRAY && branch->grown && branch->grown->whole->by_object_id &&
        branch->bytes >= COW_LEAST_LEAK && weak_map_would_free(graph, branch->address, route)) {
        branch->store = COW_STORE_BY_OBJECT;
    } else if (branch->entry_class && strcmp(branch->entry_class, "Closure") == 0) {
        branch->store = COW_STORE_CALLBACKS;
    }
    /* The keeper's code says nothing of what an entry has inside, such as a closure's variable. */
    uint32_t container = route;
    while (container != anchor && cow_link_is_element(routes->items[container].link.kind)) {
        container = routes->items[container].link.parent;
    }
    if (container == anchor) {
        describe_keeping(self, branch, &keeper);
    }
}

void cow_branches_find(cow_picture *picture, const cow_snapshot_request *request, cow_graph *graph)
{
    uint32_t paths[MAX_BRANCHES] = {0};
    sharing self = {picture, request, graph, pecalloc(graph->routes.count, sizeof(tally), true),
                    paths};
    add_up(&self);
    size_t least = least_listed(&self);
    picture->branches = safe_pemalloc(MAX_BRANCHES, sizeof(cow_branch), 0, true);
    for (uint32_t route = 1; route < graph->routes.count; route++) {
        if (is_listed(&self, route, least)) {
            add_branch(&self, route);
        }
    }
    picture->branches =
        safe_perealloc(picture->branches, picture->branch_count, sizeof(cow_branch), 1, true);
    describe_entries(&self);
    find_bulk(&self);
    const zend_execute_data *looping = cow_looping_frame(request->top);
    for (uint32_t index = 0; index < picture->branch_count; index++) {
        if (picture->branches[index].bytes >= COW_LEAST_LEAK / 2) {
            describe(&self, &picture->branches[index], paths[index], looping);
        }
    }
    pefree(self.tallies, true);
}
