/* Measures what a call of a built-in has made, once it has returned. */

#ifndef COW_OBSERVE_MADE_H
#define COW_OBSERVE_MADE_H

#include "src/record/copy.h"

/* How a built-in that is listed as a rebuild does its work. */
typedef enum {
    COW_NO_REBUILD,
    COW_RETURNS_ARRAY,
    COW_RETURNS_STRING,
    COW_REBUILDS_ARGUMENT,
    COW_SLIDES_ARGUMENT,
} cow_rebuild;

typedef struct {
    const zval *value;
    size_t bytes; /* 0 if nothing was made */
    size_t elements;
    size_t characters; /* in its new strings */
} cow_made;

/* An argument, from 0, through its reference if it has one. */
static zend_always_inline const zval *cow_argument(const zend_execute_data *call, uint32_t index)
{
    zval *value = ZEND_CALL_ARG(call, index + 1);
    ZVAL_DEREF(value);
    return value;
}

/* The table or string alone. */
cow_made cow_made_by_rebuild(cow_rebuild does, const zend_execute_data *call, const zval *result);

/* A value that nothing else holds, and with `pieces` all such values inside it. */
cow_made cow_made_anew(const zval *value, bool pieces);

/* Whether a few elements of this array show that it is worth looking for new ones. */
bool cow_made_has_pieces(const zend_array *array);

#endif
