/* Reads a report that may have come from anywhere. What is missing or of the wrong type reads as
 * nothing: NULL, 0 or false. */

#ifndef COW_SUMMARY_FIELDS_H
#define COW_SUMMARY_FIELDS_H

#include "php.h"

static inline zend_array *cow_as_array(const zval *value)
{
    value = value && Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
    return value && Z_TYPE_P(value) == IS_ARRAY ? Z_ARR_P(value) : (zend_array *)&zend_empty_array;
}

static inline const zval *cow_field(const zend_array *map, const char *key)
{
    const zval *value = zend_hash_str_find_deref((zend_array *)map, key, strlen(key));
    return value ? value : &EG(uninitialized_zval);
}

/* Never NULL: an empty array stands in. */
static inline zend_array *cow_field_array(const zend_array *map, const char *key)
{
    return cow_as_array(cow_field(map, key));
}

/* NULL for an empty string too. */
static inline const zend_string *cow_field_text(const zend_array *map, const char *key)
{
    const zval *value = cow_field(map, key);
    return Z_TYPE_P(value) == IS_STRING && Z_STRLEN_P(value) > 0 ? Z_STR_P(value) : NULL;
}

static inline bool cow_is_number(const zval *value)
{
    return Z_TYPE_P(value) == IS_LONG || Z_TYPE_P(value) == IS_DOUBLE;
}

/* Between 0 and 1e18. */
static inline double cow_as_number(const zval *value)
{
    double number = cow_is_number(value) ? zval_get_double((zval *)value) : 0;
    return number > 0 ? MIN(number, 1e18) : 0;
}

static inline double cow_field_number(const zend_array *map, const char *key)
{
    return cow_as_number(cow_field(map, key));
}

/* The row of a list that an index points to. Never NULL: an empty array stands in. */
static inline zend_array *cow_row_at(const zend_array *list, const zval *index)
{
    return cow_as_array(Z_TYPE_P(index) == IS_LONG ? zend_hash_index_find(list, Z_LVAL_P(index))
                                                   : NULL);
}

static inline bool cow_field_flag(const zend_array *map, const char *key)
{
    return Z_TYPE_P(cow_field(map, key)) == IS_TRUE;
}

static inline bool cow_field_is(const zend_array *map, const char *key, const char *text)
{
    return cow_field_text(map, key) && strcmp(ZSTR_VAL(cow_field_text(map, key)), text) == 0;
}

#endif
