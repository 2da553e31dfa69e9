#include "src/diagnose/route_names.h"

#include "src/diagnose/naming.h"

void cow_name_route(cow_retainer *retainer, cow_code *code, zend_execute_data *top,
                    const cow_routes *routes, uint32_t route)
{
    /* A path is made of the first links met, so each is given the holder that it was met in. */
    cow_link links[COW_MAX_ROUTE_LINKS];
    uint32_t count = routes->items[route].length;
    const zend_refcounted *value = routes->items[route].link.value;
    for (uint32_t index = count; index > 0; index--) {
        const cow_route *step = &routes->items[route];
        links[index - 1] = step->link;
        links[index - 1].value = (zend_refcounted *)value;
        links[index - 1].parent = index > 1 ? index - 2 : COW_NO_PARENT;
        value = step->holder;
        route = step->link.parent;
    }
    size_t oplines = 0;
    cow_term name;
    cow_holder holder =
        cow_name_chain(&(cow_naming){code, links, NULL, &oplines}, &links[count - 1], &name);
    (void)top;
    retainer->name = cow_term_keep(&name);
    retainer->kind = holder.kind;
    retainer->function = holder.function;
}
