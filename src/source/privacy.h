/* Two ways to know that no other code can see or change a place: nothing else can get at it, or
 * nothing else runs. Each goes by a list of what is known to be harmless, and all else fails. */

#ifndef COW_SOURCE_PRIVACY_H
#define COW_SOURCE_PRIVACY_H

#include "src/source/body.h"

/* Whether only the function's own compiled variables can name its variables, so that a new one
 * would be its own too. */
bool cow_body_is_closed(const cow_body *body);

/* Whether, in any call, only the function's own code can get at the place and at its keys. A
 * built-in may borrow a reference to it. So may `binder`, a node that takes it, unless NULL. */
bool cow_place_is_private(const cow_point *point, const cow_node *place, const cow_node *binder);

/* Whether a call is of a built-in that only computes with its arguments. */
bool cow_call_only_computes(const cow_point *point, const cow_node *call);

/* Whether the steps from `first` to `last` run no other PHP code, going by the values that the
 * frame has now: no call, __get(), __toString() or the like. */
bool cow_steps_are_quiet(const cow_point *point, uint32_t first, uint32_t last);

#endif
