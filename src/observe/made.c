#include "src/observe/made.h"

#include "src/engine/sizes.h"

/* Pieces that lie deeper than this are left out, to spare the C stack. */
#define MAX_DEPTH 32

#define SAMPLED_ELEMENTS 4

/* Built-ins hand an argument back, or change it in place, where they can. */
static bool is_an_argument(const zend_execute_data *call, const zval *result)
{
    for (uint32_t i = 0; i < ZEND_CALL_NUM_ARGS(call); i++) {
        if (Z_TYPE_P(cow_argument(call, i)) == Z_TYPE_P(result) &&
            Z_PTR_P(cow_argument(call, i)) == Z_PTR_P(result)) {
            return true;
        }
    }
    return false;
}

/* array_shift() slides a list down. In a map it renumbers the integer keys, if there are any. */
static size_t bytes_moved(const zend_array *array)
{
    return array->nNextFreeElement > 0 ? array->nNumOfElements * cow_element_size(array) : 0;
}

/* From 8.3 on, a temporary first argument is grown in place. The others are still copied into it,
 * which is a rebuild if they make up most of the result. */
static bool is_mostly_copied_into(const zend_execute_data *call, const zval *result)
{
    size_t copied = 0;
    for (uint32_t i = 1; i < ZEND_CALL_NUM_ARGS(call); i++) {
        const zval *other = cow_argument(call, i);
        if (Z_TYPE_P(other) == IS_ARRAY && Z_ARR_P(other) != Z_ARR_P(result)) {
            copied += Z_ARR_P(other)->nNumOfElements;
        }
    }
    return copied * 2 > Z_ARR_P(result)->nNumOfElements;
}

cow_made cow_made_by_rebuild(cow_rebuild does, const zend_execute_data *call, const zval *result)
{
    if (does == COW_RETURNS_STRING) {
        bool large = Z_TYPE_P(result) == IS_STRING && Z_STRLEN_P(result) >= COW_LARGE;
        return large && !is_an_argument(call, result) ? cow_made_anew(result, false)
                                                      : (cow_made){0};
    }
    const zval *made = does == COW_RETURNS_ARRAY ? result : cow_argument(call, 0);
    if (Z_TYPE_P(made) != IS_ARRAY || Z_ARR_P(made)->nNumOfElements == 0 ||
        (made == result && is_an_argument(call, made) && !is_mostly_copied_into(call, made))) {
        return (cow_made){0};
    }
    const zend_array *array = Z_ARR_P(made);
    return (cow_made){.value = made,
                      .bytes =
                          does == COW_SLIDES_ARGUMENT ? bytes_moved(array) : cow_array_bytes(array),
                      .elements = array->nNumOfElements};
}

/* The arguments are still alive, so whatever came from them has another holder. */
static bool is_new(const zval *value)
{
    return Z_REFCOUNTED_P(value) && Z_REFCOUNT_P(value) == 1;
}

static bool has_new_key(const Bucket *bucket)
{
    return !Z_ISUNDEF(bucket->val) && bucket->key && !ZSTR_IS_INTERNED(bucket->key) &&
           GC_REFCOUNT(bucket->key) == 1;
}

static void add_string(cow_made *made, const zend_string *string)
{
    made->bytes += cow_new_string_bytes((zend_string *)string);
    made->characters += ZSTR_LEN(string);
}

static void add_value(cow_made *made, const zval *value, int depth);

static void add_array(cow_made *made, const zend_array *array, int depth)
{
    made->bytes += cow_array_bytes(array);
    if (depth == 0 || array->nNumUsed == 0) {
        return;
    }
    size_t step = cow_element_size(array);
    const char *end = (const char *)cow_element_at(array, array->nNumUsed);
    for (const char *at = (const char *)array->arData; at < end; at += step) {
        if (is_new((const zval *)at)) {
            add_value(made, (const zval *)at, depth - 1);
        }
    }
    for (uint32_t i = 0; !HT_HAS_STATIC_KEYS_ONLY(array) && i < array->nNumUsed; i++) {
        if (has_new_key(&array->arData[i])) {
            add_string(made, array->arData[i].key);
        }
    }
}

static void add_object(cow_made *made, const zend_object *object, int depth)
{
    made->bytes += cow_allocated((size_t)object->handlers->offset + sizeof *object +
                                 zend_object_properties_size(object->ce));
    for (int i = 0; depth > 0 && i < object->ce->default_properties_count; i++) {
        if (is_new(&object->properties_table[i])) {
            add_value(made, &object->properties_table[i], depth - 1);
        }
    }
    if (object->properties && GC_REFCOUNT(object->properties) == 1) {
        add_array(made, object->properties, depth);
    }
}

static void add_value(cow_made *made, const zval *value, int depth)
{
    if (Z_TYPE_P(value) == IS_STRING) {
        add_string(made, Z_STR_P(value));
    } else if (Z_TYPE_P(value) == IS_ARRAY) {
        add_array(made, Z_ARR_P(value), depth);
    } else if (Z_TYPE_P(value) == IS_OBJECT) {
        add_object(made, Z_OBJ_P(value), depth);
    }
}

cow_made cow_made_anew(const zval *value, bool pieces)
{
    cow_made made = {.value = value};
    if (!is_new(value)) {
        return made;
    }
    if (Z_TYPE_P(value) == IS_STRING) {
        made.bytes = cow_new_string_bytes(Z_STR_P(value));
        made.elements = made.characters = Z_STRLEN_P(value);
    } else {
        add_value(&made, value, pieces ? MAX_DEPTH : 0);
        made.elements = Z_TYPE_P(value) == IS_ARRAY ? Z_ARR_P(value)->nNumOfElements : 0;
    }
    return made;
}

bool cow_made_has_pieces(const zend_array *array)
{
    if (array->nNumUsed <= 2 * SAMPLED_ELEMENTS) {
        return true;
    }
    for (uint64_t i = 0; i <= SAMPLED_ELEMENTS; i++) {
        const zval *slot =
            cow_element_at(array, (uint32_t)(i * (array->nNumUsed - 1) / SAMPLED_ELEMENTS));
        if (is_new(slot) ||
            (!HT_HAS_STATIC_KEYS_ONLY(array) && has_new_key((const Bucket *)slot))) {
            return true;
        }
    }
    return false;
}
