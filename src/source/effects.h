/* What the functions that some code calls can do to its places. Where it cannot be told, they can.
 */

#ifndef COW_SOURCE_EFFECTS_H
#define COW_SOURCE_EFFECTS_H

#include "src/source/body.h"

/* The function that a call will reach, going by the objects that the frame has now; or NULL. */
const zend_function *cow_callee(const cow_point *point, const cow_node *call);

/* The position, from 1, of the parameter that takes an argument; 0 if it is not known. */
uint32_t cow_argument_position(const zend_function *callee, const cow_node *item);

/* What is done to a place. Never COW_OFFERED: that is COW_BOUND unless the callee is known. */
cow_treatment cow_treatment_of(const cow_point *point, const cow_node *place);

/* Whether a reference gives the place another name. */
bool cow_place_has_alias(const cow_point *point, const cow_node *place);

/* Whether anything in its function could give a variable another name. It needs no frame. */
bool cow_variable_may_get_alias(const cow_point *point, const cow_node *variable);

/* Whether a reference gives another name to a variable that the place's keys are worked out from.
 */
bool cow_keys_have_alias(const cow_point *point, const cow_node *place);

/* Whether the place is in a variable that only the point's own function can get at. */
bool cow_place_is_private(const cow_point *point, const cow_node *place);

/* Whether a node reads all that the place is in: its object, as `clone` does, or $GLOBALS. */
bool cow_node_reads_around(const cow_node *node, const cow_node *place);

/* Whether other code that runs for `node`, a call or a yield, may use the place; with
 * `only_changes`, whether it may change it. Looks a few calls deep. */
bool cow_node_may_reach(const cow_point *point, const cow_node *node, const cow_node *place,
                        bool only_changes);

#endif
