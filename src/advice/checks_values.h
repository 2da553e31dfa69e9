/* The checks of checks.h that look into arrays. Each returns the conditions that do not hold, or
 * that it cannot tell, and looks only for those that are `wanted`. */

#ifndef COW_ADVICE_CHECKS_VALUES_H
#define COW_ADVICE_CHECKS_VALUES_H

#include "src/advice/facts.h"

/* A duplicate starts such a pointer again, so doing without the duplicate shows. */
static inline bool cow_pointer_has_run_out(const zend_array *array)
{
    return array->nInternalPointer > 0 && array->nInternalPointer >= array->nNumUsed;
}

/* For an array that is being copied whole. */
cow_conditions cow_check_array(const zend_array *array, cow_conditions wanted);

/* For a merge, a union or a slice, whose first input is the old array. */
cow_conditions cow_check_inputs(cow_facts *facts, cow_conditions wanted);

/* The array that an input adds; NULL if it is a single element, or is not known. */
const zval *cow_check_addition(const cow_facts *facts, uint32_t index);

#endif
