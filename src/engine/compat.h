/* What differs between PHP versions, behind one set of names. */

#ifndef COW_ENGINE_COMPAT_H
#define COW_ENGINE_COMPAT_H

#include "php.h"

#if PHP_VERSION_ID < 80100
#error "cowtrace needs PHP 8.1 or later"
#endif

/* From 8.6 on, array_reduce() hands its carry over to the callback. */
#define COW_REDUCE_KEEPS_CARRY (PHP_VERSION_ID < 80600)

#if PHP_VERSION_ID >= 80200
#define COW_COMPILE_STRING_PARAMETERS zend_string *code, const char *name, zend_compile_position at
#define COW_COMPILE_STRING_ARGUMENTS code, name, at
#define COW_LIST_ELEMENT_SIZE sizeof(zval)
#else
#define COW_COMPILE_STRING_PARAMETERS zend_string *code, const char *name
#define COW_COMPILE_STRING_ARGUMENTS code, name
#define COW_LIST_ELEMENT_SIZE sizeof(Bucket)
#endif

/* For a variable that hot paths read from another file: spares them a load of its address. */
#define COW_HIDDEN __attribute__((visibility("hidden")))

/* For state that each thread has its own of. The loader has under 1 KB for all of it, so anything
 * large is allocated and pointed to. */
#define COW_THREAD ZEND_EXT_TLS

#ifdef ZTS
#define COW_THREADED true
#else
#define COW_THREADED false
#endif

/* The size of one slot of this array. Lists hold bare values from 8.2 on. */
static zend_always_inline size_t cow_element_size(const zend_array *array)
{
    return (HT_FLAGS(array) & HASH_FLAG_PACKED) ? COW_LIST_ELEMENT_SIZE : sizeof(Bucket);
}

/* The slot at a position below nNumUsed. It is IS_UNDEF where an element was removed. */
static zend_always_inline zval *cow_element_at(const zend_array *array, uint32_t position)
{
    return (zval *)((char *)array->arData + position * cow_element_size(array));
}

/* Makes every call of a built-in go through its handler. Frameless calls would go past it. */
static inline void cow_builtin_require_frame(zend_internal_function *builtin)
{
#if PHP_VERSION_ID >= 80400
    builtin->frameless_function_infos = NULL;
#else
    (void)builtin;
#endif
}

/* Whether this code is the request's own to change. Opcache's has no refcount and may be read-only,
 * and in a threaded PHP the engine's tables of handlers are common to all. */
static inline bool cow_code_is_private(const zend_op_array *code)
{
#ifdef ZTS
    (void)code;
    return false;
#else
    return code->refcount != NULL;
#endif
}

/* The static variables (a closure's captures among them) in use, or NULL before first use. */
static inline zend_array *cow_static_variables(const zend_op_array *code)
{
    if (!code->static_variables || !ZEND_MAP_PTR(code->static_variables_ptr)) {
        return NULL;
    }
    return ZEND_MAP_PTR_GET(code->static_variables_ptr);
}

/* The static properties in use, or NULL before first use. */
static inline zval *cow_static_properties(const zend_class_entry *ce)
{
    if (!ce->default_static_members_count || !ZEND_MAP_PTR(ce->static_members_table)) {
        return NULL;
    }
    return CE_STATIC_MEMBERS(ce);
}

/* The name of a function's parameter, from 0. */
static inline const char *cow_parameter_name(const zend_function *function, uint32_t index)
{
    if (function->type == ZEND_INTERNAL_FUNCTION &&
        !(function->common.fn_flags & ZEND_ACC_USER_ARG_INFO) && PHP_VERSION_ID < 80600) {
        return ((const zend_internal_arg_info *)function->common.arg_info)[index].name;
    }
    return ZSTR_VAL(function->common.arg_info[index].name);
}

#endif
