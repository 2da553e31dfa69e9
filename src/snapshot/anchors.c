#include "src/snapshot/anchors.h"

#include "zend_interfaces.h"

static bool is_anchor(const cow_route *step)
{
    return step->link.parent == COW_ROUTE_ROOT ||
           (step->link.kind == COW_LINK_PROPERTY &&
            !instanceof_function(((const zend_object *)step->holder)->ce, zend_ce_traversable));
}

uint32_t cow_route_anchor(const cow_routes *routes, uint32_t route)
{
    uint32_t anchor = route;
    uint32_t collection = 0;
    for (; !is_anchor(&routes->items[anchor]); anchor = routes->items[anchor].link.parent) {
        collection = routes->items[anchor].link.kind == COW_LINK_PROPERTY ? anchor : collection;
    }
    /* $this is another object wherever the program stands. */
    return collection && routes->items[anchor].link.kind == COW_LINK_THIS ? collection : anchor;
}

cow_term *cow_name_route_briefly(cow_code *code, zend_execute_data *top, const cow_routes *routes,
                                 uint32_t route, const zend_object *holder)
{
    while (routes->items[route].link.parent != COW_ROUTE_ROOT &&
           cow_link_is_element(routes->items[route].link.kind)) {
        route = routes->items[route].link.parent;
    }
    const cow_route *anchor = &routes->items[cow_route_anchor(routes, route)];
    cow_retainer whole;
    cow_name_route(&whole, code, top, routes, route);
    if (anchor->link.parent == COW_ROUTE_ROOT) {
        return whole.name;
    }
    /* A path's name goes on from that of its parent. */
    cow_retainer before;
    cow_name_route(&before, code, top, routes, anchor->link.parent);
    const char *name = ZSTR_VAL((holder ? holder : (const zend_object *)anchor->holder)->ce->name);
    const char *separator = strrchr(name, '\\');
    cow_term path = {0};
    cow_term_add(&path, COW_PART_CODE, separator ? separator + 1 : name, 0);
    cow_part part;
    for (size_t offset = before.name->size; cow_term_next(whole.name, &offset, &part);) {
        cow_term_add(&path, part.kind, part.text, part.number);
    }
    pefree(before.name, true);
    pefree(whole.name, true);
    return cow_term_keep(&path);
}
