/* Which function a call reaches, and how that takes its arguments. */

#ifndef COW_SOURCE_CALLS_H
#define COW_SOURCE_CALLS_H

#include "src/source/body.h"

/* The function that a call will reach, going by the objects that the frame has now; or NULL. */
const zend_function *cow_callee(const cow_point *point, const cow_node *call);

/* The position, from 1, of the parameter that takes an argument; 0 if it is not known. */
uint32_t cow_argument_position(const zend_function *callee, const cow_node *item);

/* What is done to a place. Never COW_OFFERED: that is COW_BOUND unless the callee is known. */
cow_treatment cow_treatment_of(const cow_point *point, const cow_node *place);

/* Whether a reference now gives the place another name. */
bool cow_place_has_alias(const cow_point *point, const cow_node *place);

#endif
