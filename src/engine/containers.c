#include "src/engine/containers.h"

#include "ext/spl/spl_array.h"
#include "ext/spl/spl_dllist.h"
#include "ext/spl/spl_fixedarray.h"
#include "ext/spl/spl_heap.h"
#include "ext/spl/spl_observer.h"
#include "ext/standard/basic_functions.h"

static unsigned distrusted;

static const struct {
    zend_class_entry *const *ce;
    cow_container container;
} containers[] = {
    {&spl_ce_ArrayObject, COW_CONTAINER_ARRAY},
    {&spl_ce_ArrayIterator, COW_CONTAINER_ARRAY},
    {&spl_ce_SplFixedArray, COW_CONTAINER_FIXED_ARRAY},
    {&spl_ce_SplDoublyLinkedList, COW_CONTAINER_LIST},
    {&spl_ce_SplHeap, COW_CONTAINER_HEAP},
    {&spl_ce_SplPriorityQueue, COW_CONTAINER_HEAP},
    {&spl_ce_SplObjectStorage, COW_CONTAINER_STORAGE},
    {&spl_ce_MultipleIterator, COW_CONTAINER_STORAGE},
};

static cow_container declared_container(const zend_class_entry *ce)
{
    while (ce->parent) {
        ce = ce->parent;
    }
    for (size_t i = 0; i < sizeof containers / sizeof *containers; i++) {
        if (ce == *containers[i].ce) {
            return containers[i].container;
        }
    }
    /* The engine does not export this class. */
    return ce->type == ZEND_INTERNAL_CLASS && zend_string_equals_literal(ce->name, "WeakMap")
               ? COW_CONTAINER_WEAK_MAP
               : COW_CONTAINER_OTHER;
}

cow_container cow_container_of(const zend_class_entry *ce)
{
    cow_container container = declared_container(ce);
    return (distrusted & (1U << container)) ? COW_CONTAINER_OTHER : container;
}

void cow_container_distrust(cow_container container)
{
    distrusted |= 1U << container;
}

bool cow_is_loop_iterator(const zend_object *object)
{
    zval wrapped;
    ZVAL_OBJ(&wrapped, (zend_object *)object);
    return zend_iterator_unwrap(&wrapped) != NULL;
}

bool cow_class_has_hooks(const zend_class_entry *ce)
{
#if PHP_VERSION_ID >= 80400
    return ce->num_hooked_props > 0;
#else
    (void)ce;
    return false;
#endif
}

const zend_function *cow_hook_of_property(const zend_property_info *property, int which)
{
#if PHP_VERSION_ID >= 80400
    return property->hooks ? property->hooks[which] : NULL;
#else
    (void)property;
    (void)which;
    return NULL;
#endif
}

const cow_lazy_state *cow_lazy_state_of(const zend_object *object, bool *initialized)
{
#if PHP_VERSION_ID >= 80400
    if (zend_object_is_lazy((zend_object *)object)) {
        *initialized = zend_lazy_object_initialized((zend_object *)object);
        return zend_hash_index_find_ptr(&EG(lazy_objects_store).infos, object->handle);
    }
#endif
    (void)object;
    *initialized = true;
    return NULL;
}

const zend_array *cow_shutdown_functions(size_t *entry_size)
{
    *entry_size = sizeof(php_shutdown_function_entry);
    return BG(user_shutdown_function_names);
}

cow_callback cow_shutdown_function(const void *entry)
{
    const php_shutdown_function_entry *function = entry;
#if PHP_VERSION_ID >= 80500
    return (cow_callback){
        .objects = {&function->fci_cache.object, &function->fci_cache.closure},
        .arguments = function->params,
        .argument_count = function->param_count,
    };
#else
    return (cow_callback){
        .callable = &function->fci.function_name,
        .arguments = function->fci.params,
        .argument_count = function->fci.param_count,
    };
#endif
}

const void *cow_output_function_of(const php_output_handler *handler, size_t *size)
{
#if PHP_VERSION_ID >= 80600
    const zend_fcall_info_cache *function = handler->func.user_fcc;
#else
    const php_output_handler_user_func_t *function = handler->func.user;
#endif
    *size = sizeof *function;
    return (handler->flags & PHP_OUTPUT_HANDLER_USER) ? function : NULL;
}

cow_callback cow_output_function(const void *function)
{
#if PHP_VERSION_ID >= 80600
    const zend_fcall_info_cache *call = function;
    return (cow_callback){.objects = {&call->object, &call->closure}};
#else
    return (cow_callback){.callable = &((const php_output_handler_user_func_t *)function)->zoh};
#endif
}
