/* The distinct ways in which a walk reaches values, as a tree. All the elements of an array are one
 * path, and so is a variable in all the calls of its function.
 *
 * A path is finite however deep the data is. One that comes to a property for the second time, as
 * in a list or a tree, folds back into the path that it has reached, and so does one that is too
 * long. */

#ifndef COW_HEAP_ROUTES_H
#define COW_HEAP_ROUTES_H

#include "src/heap/link.h"

#define COW_MAX_ROUTE_LINKS 12
#define COW_RECENT_TURNS 1024

/* The paths that every tree begins with. */
enum {
    COW_ROUTE_ROOT,
    COW_ROUTE_CODE,     /* literals and defaults, with all that is in them */
    COW_ROUTE_NAMELESS, /* strings and arrays that only C code holds, the same */
};

typedef struct {
    cow_link link; /* the first met; its `parent` is a path, and an element has no key */
    const zend_refcounted *holder; /* the value that the link starts from, or NULL */
    const void *slot;
    uintptr_t label;  /* tells it from the other links of its kind */
    uint32_t start;   /* the path of its first link */
    uint32_t element; /* the path of its elements, or 0 before the first */
    uint32_t fold;    /* the path that stands for what folds into this one, or 0 */
    uint8_t length;
    bool folded; /* it is its parent's `fold` */
} cow_route;

typedef struct {
    uint64_t key;
    uint32_t to;
} cow_turn;

typedef struct {
    cow_route *items;
    uint32_t count;
    uint32_t capacity;
    HashTable turns; /* by path, kind and label, where a link leads */
    cow_turn recent[COW_RECENT_TURNS];
} cow_routes;

/* `routes` must be zeroed. */
void cow_routes_init(cow_routes *routes);
void cow_routes_destroy(cow_routes *routes);

/* Whether a link leads to a part of its holder, for which a path has no step of its own. */
static zend_always_inline bool cow_link_is_inward(uint8_t kind)
{
    return kind == COW_LINK_REFERENT || kind == COW_LINK_PROPERTIES || kind == COW_LINK_KEY;
}

static zend_always_inline bool cow_link_is_element(uint8_t kind)
{
    return kind == COW_LINK_ELEMENT || kind == COW_LINK_ENTRY;
}

uint32_t cow_routes_turn(cow_routes *routes, uint32_t from, const cow_link *link,
                         const zend_refcounted *holder, const void *slot);

/* The path of a link's value, where `from` is that of its holder. */
static zend_always_inline uint32_t cow_routes_follow(cow_routes *routes, uint32_t from,
                                                     const cow_link *link,
                                                     const zend_refcounted *holder,
                                                     const void *slot)
{
    if (cow_link_is_element(link->kind) && routes->items[from].element) {
        return routes->items[from].element;
    }
    return cow_link_is_inward(link->kind) ? from
                                          : cow_routes_turn(routes, from, link, holder, slot);
}

/* Whether a path is one that the program can spell, and so change. */
static zend_always_inline bool cow_routes_is_named(const cow_routes *routes, uint32_t route)
{
    return routes->items[route].start > COW_ROUTE_NAMELESS;
}

/* The path that this one is shown as. */
static zend_always_inline uint32_t cow_routes_shown(const cow_routes *routes, uint32_t route)
{
    return routes->items[route].folded ? routes->items[route].link.parent : route;
}

#endif
