/* Where PHP's own classes and hooks keep the program's values. Their get_gc handlers allocate and
 * build property tables, so the structures are read directly, through the checked reader.
 *
 * The structures below are the leading members of ones that are private to PHP. layouts.c checks
 * those of the containers at start-up. */

#ifndef COW_ENGINE_CONTAINERS_H
#define COW_ENGINE_CONTAINERS_H

#include "src/engine/compat.h"

/* What lies at the start of an object's block, before its zend_object. */
typedef enum {
    COW_CONTAINER_OTHER,
    COW_CONTAINER_ARRAY,       /* ArrayObject and ArrayIterator: a zval */
    COW_CONTAINER_FIXED_ARRAY, /* a cow_fixed_array */
    COW_CONTAINER_LIST,        /* a pointer to a cow_linked_list */
    COW_CONTAINER_HEAP,        /* SplHeap and SplPriorityQueue: a pointer to a cow_binary_heap */
    COW_CONTAINER_STORAGE,     /* a table of pointers to cow_storage_entry */
    COW_CONTAINER_WEAK_MAP,    /* a table of values */
} cow_container;

/* COW_CONTAINER_OTHER too for a container that is not laid out as expected. */
cow_container cow_container_of(const zend_class_entry *ce);

/* At start-up, for such a container. */
void cow_container_distrust(cow_container container);

typedef struct {
    zend_long size;
    zval *elements;
} cow_fixed_array;

typedef struct cow_list_node {
    struct cow_list_node *previous;
    struct cow_list_node *next;
    zval data;
} cow_list_node;

typedef struct {
    cow_list_node *head;
    cow_list_node *tail;
    int count;
} cow_linked_list;

typedef struct {
    zval *elements;
    void *functions[3];
#if PHP_VERSION_ID >= 80500
    size_t count;
#else
    int count;
#endif
    int flags;
    size_t capacity;
    size_t element_size; /* of one zval, or of a value and its priority */
} cow_binary_heap;

typedef struct {
    zend_object *object;
    zval data;
} cow_storage_entry;

typedef struct {
    zend_object object;
    zend_function function;
#if PHP_VERSION_ID >= 80600
    zend_object *bound;
#else
    zval bound;
#endif
    void *rest[2];
} cow_closure;

/* A closure's $this, or NULL. */
static inline const zend_object *cow_closure_this(const cow_closure *closure)
{
#if PHP_VERSION_ID >= 80600
    return closure->bound;
#else
    return Z_TYPE(closure->bound) == IS_OBJECT ? Z_OBJ(closure->bound) : NULL;
#endif
}

/* Whether this is a zend_object_iterator, which `foreach` makes for a Traversable. */
bool cow_is_loop_iterator(const zend_object *object);

/* A property's get and set hooks, from 8.4 on. Either may be NULL. */
#define COW_HOOKS_OF_PROPERTY 2
bool cow_class_has_hooks(const zend_class_entry *ce);
const zend_function *cow_hook_of_property(const zend_property_info *property, int which);

/* What an entry of EG(lazy_objects_store) begins with. */
typedef union {
    struct {
        zend_fcall_info_cache call;
        zval callable;
    } initializer;
    zend_object *instance; /* of a proxy that has been initialized */
} cow_lazy_state;

/* The state of a lazy object, unchecked; NULL for any other object. */
const cow_lazy_state *cow_lazy_state_of(const zend_object *object, bool *initialized);

/* What the `abstract` of a stream points to if a class of the program's serves it. That of
 * php://memory begins with its string, and that of php://temp with its inner stream. */
typedef struct {
    void *wrapper;
    zval object;
} cow_user_stream;

/* A function that PHP will call later. Nothing is checked. */
typedef struct {
    const zval *callable;           /* NULL if it is kept only as `objects` */
    zend_object *const *objects[2]; /* its $this and its closure, if those are counted */
    const zval *arguments;
    uint32_t argument_count;
} cow_callback;

/* The table of pointers to shutdown functions, or NULL; and the size and meaning of one. */
const zend_array *cow_shutdown_functions(size_t *entry_size);
cow_callback cow_shutdown_function(const void *entry);

/* The function of the program's that handles an output buffer, and its size; and its meaning. */
const void *cow_output_function_of(const php_output_handler *handler, size_t *size);
cow_callback cow_output_function(const void *function);

#endif
