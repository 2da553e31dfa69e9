#include "src/heap/routes.h"

#include "src/record/table.h"

/* Beyond this many, only roots get a path. */
#define MAX_ROUTES 50000

/* Roots stop here. A node has 19 bits for its path, and each may have a fold. */
#define MAX_ROOT_ROUTES 200000

static uint32_t add(cow_routes *routes, const cow_route *route)
{
    if (routes->count == routes->capacity) {
        routes->capacity = MAX(routes->capacity * 2, 256);
        routes->items = safe_perealloc(routes->items, routes->capacity, sizeof *route, 0, true);
    }
    uint32_t parent = route->link.parent;
    routes->items[routes->count] = *route;
    routes->items[routes->count].start =
        parent == COW_ROUTE_ROOT ? routes->count : routes->items[parent].start;
    return routes->count++;
}

void cow_routes_init(cow_routes *routes)
{
    zend_hash_init(&routes->turns, 256, NULL, NULL, true);
    add(routes, &(cow_route){0});
    add(routes, &(cow_route){.link.kind = COW_LINK_LITERAL, .length = COW_MAX_ROUTE_LINKS});
    add(routes, &(cow_route){.link.kind = COW_LINK_OBJECT, .length = COW_MAX_ROUTE_LINKS});
}

void cow_routes_destroy(cow_routes *routes)
{
    zend_hash_destroy(&routes->turns);
    pefree(routes->items, true);
}

/* Each closure has a copy of its function, but they share the opcodes. */
static uintptr_t code_label(const zend_function *function)
{
    return ZEND_USER_CODE(function->type) ? (uintptr_t)function->op_array.opcodes
                                          : (uintptr_t)function->common.function_name;
}

static uintptr_t frame_label(const cow_link *link)
{
    return code_label(((const zend_execute_data *)link->owner)->func);
}

static uintptr_t class_label(const zend_refcounted *value)
{
    return value && GC_TYPE(value) == IS_OBJECT ? (uintptr_t)((const zend_object *)value)->ce : 0;
}

static zend_never_inline uintptr_t other_label(const cow_link *link, const zend_refcounted *holder,
                                               const void *slot)
{
    switch (link->kind) {
        case COW_LINK_DYNAMIC:
            return link->name && ZSTR_IS_INTERNED(link->name) ? (uintptr_t)link->name : 0;
        case COW_LINK_GLOBAL:
        case COW_LINK_ENGINE:
            return link->index;
        case COW_LINK_VARIABLE:
        case COW_LINK_THIS:
        case COW_LINK_ARGUMENT:
        case COW_LINK_LOOP:
            return cow_key_add(cow_key_add(0, frame_label(link)), link->index);
        case COW_LINK_TEMPORARY:
        case COW_LINK_ASSIGNED:
            return cow_key_add(cow_key_add(0, frame_label(link)),
                               link->doubtful ? (uintptr_t)slot - (uintptr_t)link->owner : 0);
        case COW_LINK_CAPTURE:
        case COW_LINK_STATIC_VARIABLE:
            return cow_key_add(cow_key_add(0, code_label(link->owner)), link->index);
        case COW_LINK_STATIC_PROPERTY:
        case COW_LINK_CONSTANT:
            return cow_key_add(cow_key_add(0, (uintptr_t)link->owner), link->index);
        case COW_LINK_OBJECT:
            return class_label(link->value);
        case COW_LINK_CONTENT:
            return class_label(holder);
        default:
            return 0;
    }
}

static zend_always_inline uintptr_t property_label(const zend_object *object, zend_ulong index)
{
    zend_property_info **table = object->ce->properties_info_table;
    return table && table[index] ? (uintptr_t)table[index]->name : 0;
}

static uint32_t fold_of(cow_routes *routes, uint32_t route)
{
    if (!routes->items[route].fold) {
        uint32_t fold = add(routes, &(cow_route){.link.parent = route, .folded = true});
        routes->items[route].fold = fold;
    }
    return routes->items[route].fold;
}

static bool is_like(const cow_route *route, const cow_route *step)
{
    return route->link.kind == step->link.kind && route->label == step->label;
}

/* Arrays within arrays are ordinary, so an element repeats only inside what is folded already. The
 * same goes for properties that have no name to tell them apart. */
static bool repeats(const cow_routes *routes, uint32_t from, const cow_route *step)
{
    if (step->link.kind == COW_LINK_ENTRY ||
        (step->link.kind == COW_LINK_DYNAMIC && !step->label)) {
        return routes->items[from].folded;
    }
    uint32_t route = step->link.parent;
    while (route != COW_ROUTE_ROOT && !is_like(&routes->items[route], step)) {
        route = routes->items[route].link.parent;
    }
    return route != COW_ROUTE_ROOT;
}

static uint32_t new_turn(cow_routes *routes, uint32_t from, cow_route *step)
{
    uint32_t shown = cow_routes_shown(routes, from);
    step->link.parent = shown;
    step->length = routes->items[shown].length + 1;
    if (repeats(routes, from, step)) {
        return is_like(&routes->items[shown], step) ? shown : fold_of(routes, shown);
    }
    if (step->length > COW_MAX_ROUTE_LINKS ||
        routes->count >= (shown == COW_ROUTE_ROOT ? MAX_ROOT_ROUTES : MAX_ROUTES)) {
        return fold_of(routes, shown);
    }
    return add(routes, step);
}

static zend_always_inline cow_key turn_key(uint32_t from, uint8_t kind, uintptr_t label)
{
    return cow_key_add(((uint64_t)from << 8 | kind) * COW_KEY_FACTOR, label);
}

static zend_never_inline uint32_t find_turn(cow_routes *routes, uint32_t from, const cow_link *link,
                                            const zend_refcounted *holder, const void *slot,
                                            uintptr_t label)
{
    if (link->kind == COW_LINK_LITERAL || link->kind == COW_LINK_DEFAULT) {
        return COW_ROUTE_CODE;
    }
    if (link->kind == COW_LINK_OBJECT && !label) {
        return COW_ROUTE_NAMELESS;
    }
    cow_route step = {.link = *link, .holder = holder, .slot = slot, .label = label};
    if (cow_link_is_element(link->kind)) {
        step.link.kind = COW_LINK_ENTRY;
        step.link.name = NULL;
        uint32_t element = new_turn(routes, from, &step);
        routes->items[from].element = element;
        return element;
    }
    if (link->kind == COW_LINK_DYNAMIC && !label) {
        step.link.name = NULL;
    }
    /* By a name, a folded path goes on to the same paths as the one that it is shown as. */
    cow_key key = turn_key(label ? cow_routes_shown(routes, from) : from, link->kind, label);
    zval *known = zend_hash_index_lookup(&routes->turns, key);
    if (Z_TYPE_P(known) == IS_NULL) {
        ZVAL_LONG(known, new_turn(routes, from, &step));
    }
    return (uint32_t)Z_LVAL_P(known);
}

uint32_t cow_routes_turn(cow_routes *routes, uint32_t from, const cow_link *link,
                         const zend_refcounted *holder, const void *slot)
{
    uintptr_t label = link->kind == COW_LINK_PROPERTY
                          ? property_label((const zend_object *)holder, link->index)
                          : other_label(link, holder, slot);
    cow_key key = turn_key(from, link->kind, label);
    cow_turn *recent = &routes->recent[key % COW_RECENT_TURNS];
    if (UNEXPECTED(recent->key != key || !recent->to)) {
        *recent = (cow_turn){key, find_turn(routes, from, link, holder, slot, label)};
    }
    return recent->to;
}
