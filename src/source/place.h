/* Places: a root, such as a variable or a property of some object, and the keys that lead on from
 * it. These functions compare how places are written. Whether one has moved between two steps is a
 * question for flow.h, and which slot it is now for slot.h. */

#ifndef COW_SOURCE_PLACE_H
#define COW_SOURCE_PLACE_H

#include "src/source/node.h"

/* Whether the node can be assigned to. An element of a call's result cannot. */
bool cow_is_place(const cow_node *node);

/* The place without its keys: `$this->rows` of `$this->rows[$id]['name']`. */
const cow_node *cow_place_root(const cow_node *place);

/* The variable that the place is, or is an element of; else NULL. */
const cow_node *cow_place_variable(const cow_node *place);

/* The longest place that this one is the left of, or itself. */
const cow_node *cow_place_whole(const cow_node *place);

/* Whether both are the same expression, and an expression that this module can compare. */
bool cow_nodes_are_alike(const cow_node *a, const cow_node *b);

/* The part of `place`, itself or on its left, that is written as `prefix` is; else NULL. */
const cow_node *cow_place_prefix(const cow_node *place, const cow_node *prefix);

/* Whether one place may be, or lie inside, the other. Properties of one name may, in any objects.
 */
bool cow_places_may_overlap(const cow_node *a, const cow_node *b);

/* Whether an expression gives the same value while the places in it keep theirs. */
bool cow_node_is_pure(const cow_node *node);

/* Whether a change to `changed` can make `place` mean another slot, as `$i++` does `$rows[$i]`. */
bool cow_place_depends_on(const cow_node *place, const cow_node *changed);

#endif
