/* What can happen to a place before or after a step, on any path through its function.
 *
 * Only the function's own code counts. Every answer errs on the side of finding something there.
 * Whether other code can interfere is a question for privacy.h. */

#ifndef COW_SOURCE_FLOW_H
#define COW_SOURCE_FLOW_H

#include "src/source/body.h"

typedef enum {
    COW_USED = 1 << 0,    /* its value, or a part, is read or updated */
    COW_CHANGED = 1 << 1, /* it, or a part, is written */
    COW_MOVED = 1 << 2,   /* a key or an object in it changes, so that it means another slot */
    COW_HANDED = 1 << 3,  /* its whole value goes to something that may hold on to it */
    COW_KEPT = 1 << 4,    /* the same, where that is a return, a yield or a store */
    COW_ENDED = 1 << 5,   /* a path meets `until`, or the function's entry or exit */
    COW_ARRIVED = 1 << 6, /* a path meets `goal` */
    COW_COPIED = 1 << 7,  /* it is handed to something other than a return */
    COW_BY_NAME = 1 << 8, /* any variable may be used, as by include or compact() */
} cow_happening;

typedef struct {
    cow_direction direction;
    unsigned events;       /* cow_happening: what to look for */
    const cow_node *place; /* that they happen to */
    const cow_node *until; /* a path ends where this place is replaced; may be NULL */
    const cow_node *goal;  /* a path ends at this node's step, which is not searched; may be NULL */
    const cow_node *barrier; /* the same, but meeting it is no event */
    const cow_node *except;  /* a statement whose nodes do not count; may be NULL */
} cow_search;

/* The nearest step with such an event; COW_NOWHERE if there is none. The point's own step counts
 * only if a loop leads back to it. A search that has to give up returns the function's exit. */
uint32_t cow_flow_find(const cow_point *from, cow_search search);

static inline bool cow_flow_finds(const cow_point *from, cow_search search)
{
    return cow_flow_find(from, search) != COW_NOWHERE;
}

/* Whether such an event is in the steps from `first` to `last`, taken in their order in the code.
 */
bool cow_flow_finds_among(const cow_point *point, uint32_t first, uint32_t last, cow_search search);

/* The same for the innermost loop around the point, the ways out of it included. */
bool cow_flow_finds_in_loop(const cow_point *point, cow_search search);

/* The nearest step that may use the place's present value, or COW_NOWHERE. */
static inline uint32_t cow_flow_next_use(const cow_point *from, const cow_node *place)
{
    return cow_flow_find(from, (cow_search){.events = COW_USED, .place = place, .until = place});
}

/* Whether a loop leads from a node back to it without replacing `until`, which may be NULL. */
bool cow_flow_recurs(const cow_point *point, const cow_node *node, const cow_node *until);

#define COW_MAX_SOURCES 4

/* The assignments that may have given a place its value, nearest first. */
typedef struct {
    const cow_node *items[COW_MAX_SOURCES]; /* each assigns the place or a prefix of it */
    uint32_t count;
    bool open; /* there are more, or the value may be from before the function began */
} cow_definitions;

cow_definitions cow_flow_sources(const cow_point *at, const cow_node *place);

/* The value that a node stands for: for a variable that has one source, what was assigned to it. */
const cow_node *cow_flow_value(const cow_point *point, const cow_node *node);

#endif
