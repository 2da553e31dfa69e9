#include "src/engine/properties.h"

static bool allows(bool to_all, bool to_kin, const zend_property_info *property,
                   const zend_class_entry *scope)
{
    return to_all || property->ce == scope ||
           (to_kin && scope &&
            (instanceof_function(scope, property->ce) || instanceof_function(property->ce, scope)));
}

static bool is_visible(const zend_property_info *property, const zend_class_entry *scope)
{
    return allows(property->flags & ZEND_ACC_PUBLIC, property->flags & ZEND_ACC_PROTECTED, property,
                  scope);
}

#if PHP_VERSION_ID >= 80400

/* The leading member of a structure that is private to PHP. */
typedef struct {
    zend_object *instance;
} lazy_info;

zend_object *cow_object_behind(zend_object *object)
{
    while (zend_object_is_lazy_proxy(object) && zend_lazy_object_initialized(object)) {
        const lazy_info *info =
            zend_hash_index_find_ptr(&EG(lazy_objects_store).infos, object->handle);
        if (!info) {
            break;
        }
        object = info->instance;
    }
    return object;
}

bool cow_property_is_hooked(const zend_property_info *property)
{
    return property->hooks != NULL;
}

static bool may_set(const zend_property_info *property, const zend_class_entry *scope)
{
    return allows(!(property->flags & (ZEND_ACC_PRIVATE_SET | ZEND_ACC_PROTECTED_SET)),
                  property->flags & ZEND_ACC_PROTECTED_SET, property, scope);
}

static cow_access hooked_access(const zend_property_info *property, const zend_object *object,
                                const zend_execute_data *frame)
{
    const zend_property_info *hook_of = frame->func->common.prop_info;
    if (hook_of && hook_of->prototype == property->prototype &&
        cow_object_behind(Z_OBJ(frame->This)) == object) {
        return COW_ACCESS_IN_PLACE;
    }
    return property->hooks[ZEND_PROPERTY_HOOK_GET] ? COW_ACCESS_ELSEWHERE
                                                   : COW_ACCESS_READ_THEN_WRITE;
}

#else

zend_object *cow_object_behind(zend_object *object)
{
    return object;
}

bool cow_property_is_hooked(const zend_property_info *property)
{
    return false;
}

static bool may_set(const zend_property_info *property, const zend_class_entry *scope)
{
    return true;
}

static cow_access hooked_access(const zend_property_info *property, const zend_object *object,
                                const zend_execute_data *frame)
{
    return COW_ACCESS_IN_PLACE;
}

#endif

cow_access cow_property_access(const zend_property_info *property, const zend_object *object,
                               const zend_execute_data *frame)
{
    const zend_class_entry *scope = frame->func->common.scope;
    if ((property->flags & ZEND_ACC_READONLY) || !is_visible(property, scope) ||
        !may_set(property, scope)) {
        return COW_ACCESS_ELSEWHERE;
    }
    return cow_property_is_hooked(property) ? hooked_access(property, object, frame)
                                            : COW_ACCESS_IN_PLACE;
}
